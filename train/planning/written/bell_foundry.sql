CREATE TABLE Worker (WorkerId INTEGER PRIMARY KEY, FirstName TEXT, LastName TEXT, Nationality TEXT, HireDate DATE, Wage REAL);
CREATE TABLE Tuner (WorkerId INTEGER PRIMARY KEY REFERENCES Worker(WorkerId), Grade TEXT, YearQualified INTEGER);
CREATE TABLE Tower (TowerId INTEGER PRIMARY KEY, TowerCode TEXT, Name TEXT, Diocese TEXT, HeightM REAL, YearBuilt INTEGER, StepCount INTEGER);
CREATE TABLE Contract (ContractId INTEGER PRIMARY KEY, TowerId INTEGER REFERENCES Tower(TowerId), WorkerId INTEGER REFERENCES Worker(WorkerId), DateSigned DATE, DateCompleted DATE, Budgeted REAL, Invoiced REAL);
CREATE TABLE Bell (BellId INTEGER PRIMARY KEY, ContractId INTEGER REFERENCES Contract(ContractId), Name TEXT, Metal TEXT, WeightKg REAL, DiameterCm REAL, NumberOfCracks INTEGER, InspectedBy TEXT);
CREATE TABLE Repair (RepairId INTEGER PRIMARY KEY, BellId INTEGER REFERENCES Bell(BellId), Year INTEGER, Cost REAL);
INSERT INTO Worker VALUES (1,'Piet','Maas','Netherlands','2009-02-01',24),(2,'Gina','Conti','Italy','2016-07-11',21),(3,'Hugh','Lamb','England','1999-04-19',28),(4,'Elsa','Vos','Netherlands','2021-09-06',17),(5,'Marc','Roy','France','2012-01-30',22);
INSERT INTO Tuner VALUES (1,'master',2011),(2,'junior',2019),(3,'master',2002);
INSERT INTO Tower VALUES (1,'ELY-4','St Osyth','Ely',31,1480,92),(2,'YRK-9','All Hallows','York',44,1720,140),(3,'ELY-7','St Bride','Ely',22,1865,60),(4,'TRU-1','Holy Rood','Truro',27,1902,75),(5,'YRK-2','St Wilfrid','York',38,1610,118);
INSERT INTO Contract VALUES (1,1,1,'2021-03-01','2022-01-15',40000,43000),(2,2,3,'2022-06-10','2023-05-02',90000,81000),(3,1,2,'2023-02-20',NULL,15000,5000),(4,4,1,'2024-04-04',NULL,22000,0),(5,3,5,'2020-10-12','2021-02-01',9000,9500);
INSERT INTO Bell VALUES (1,1,'Gabriel','bronze',820,112,0,'Hugh Lamb'),(2,1,'Little Anne','bronze',210,68,1,'Gina Conti'),(3,2,'Great Edwin','bronze',2100,150,2,'Piet Maas'),(4,3,'Curfew','steel',340,85,0,'Piet Maas'),(5,5,'Matins','brass',90,50,3,'Elsa Vos');
INSERT INTO Repair VALUES (1,3,2023,1200),(2,3,2024,800),(3,5,2022,300),(4,2,2024,450),(5,5,2024,610);
--? Show the name, metal and diameter of bells over 200 kg, heaviest first. => SELECT Bell.Name , Bell.Metal , Bell.DiameterCm WHERE Bell.WeightKg > {200} ORDER Bell.WeightKg DESC
--? Find the last name, first name and wage of the Dutch workers. => SELECT Worker.LastName , Worker.FirstName , Worker.Wage WHERE Worker.Nationality = {Dutch}
--? For every contract give the tower name, the date completed and the invoiced amount, sorted by date signed. => SELECT Tower.Name , Contract.DateCompleted , Contract.Invoiced ORDER Contract.DateSigned ASC
--? List the tower code, diocese, year built and height of all towers in descending order of height. => SELECT Tower.TowerCode , Tower.Diocese , Tower.YearBuilt , Tower.HeightM ORDER Tower.HeightM DESC
--? What are the year, cost and bell name of the repairs costing more than 400? => SELECT Repair.Year , Repair.Cost , Bell.Name WHERE Repair.Cost > {400}
--? id, date signed and budgeted amount of unfinished contracts => SELECT Contract.ContractId , Contract.DateSigned , Contract.Budgeted WHERE Contract.DateCompleted MISSING
--? Give the grade, last name and nationality of each tuner. Order the result by year qualified. => SELECT Tuner.Grade , Worker.LastName , Worker.Nationality ORDER Tuner.YearQualified ASC
--? weight, diameter and number of cracks of Curfew => SELECT Bell.WeightKg , Bell.DiameterCm , Bell.NumberOfCracks WHERE Bell.Name = {Curfew}
--? Find the average weight and diameter of bronze bells. => SELECT AVG Bell.WeightKg , AVG Bell.DiameterCm WHERE Bell.Metal = {bronze}
--? For each diocese, what are the smallest, largest and mean height of towers built after 1500? => SELECT Tower.Diocese , MIN Tower.HeightM , MAX Tower.HeightM , AVG Tower.HeightM WHERE Tower.YearBuilt > {1500}
--? total budgeted and invoiced for St Osyth => SELECT SUM Contract.Budgeted , SUM Contract.Invoiced WHERE Tower.Name = {St Osyth}
--? Report the total and average repair cost for each year. => SELECT Repair.Year , SUM Repair.Cost , AVG Repair.Cost
--? Show the maximum weight and the minimum diameter for each metal, counting only bells with fewer than 3 cracks. => SELECT Bell.Metal , MAX Bell.WeightKg , MIN Bell.DiameterCm WHERE Bell.NumberOfCracks < {3}
--? top and bottom wage among those hired since 2010 => SELECT MAX Worker.Wage , MIN Worker.Wage WHERE Worker.HireDate >= {2010}
--? Which towers in York diocese were built in 1700 or before? => SELECT Tower.Name WHERE Tower.Diocese = {York} AND Tower.YearBuilt <= {1700}
--? Find the names of towers built before 1500 or after 1900. => SELECT Tower.Name WHERE Tower.YearBuilt < {1500} OR Tower.YearBuilt > {1900}
--? bronze bells of at most 900 kg other than Gabriel => SELECT Bell.Name WHERE Bell.Metal = {bronze} AND Bell.WeightKg <= {900} AND Bell.Name != {Gabriel}
--? Show the towers that are taller than 25 metres but not in Ely. => SELECT Tower.Name WHERE Tower.HeightM > {25} AND Tower.Diocese != {Ely}
--? Who are the Dutch master tuners that qualified in 2010 or later? => SELECT Worker.name WHERE Worker.Nationality = {Dutch} AND Tuner.Grade = {master} AND Tuner.YearQualified >= {2010}
--? How many repairs to brass bells in 2024 cost no less than 500? => SELECT COUNT Repair WHERE Bell.Metal = {brass} AND Repair.Year = {2024} AND Repair.Cost >= {500}
--? Ely contracts signed after 2020 with over 20000 budgeted => SELECT Contract.ContractId WHERE Tower.Diocese = {Ely} AND Contract.DateSigned > {2020} AND Contract.Budgeted > {20000}
--? Which bells have at least two cracks? => SELECT Bell.Name WHERE Bell.NumberOfCracks >= {two}
--? Which bells have at least two repairs? => SELECT Bell.Name HAVING COUNT Repair >= {two}
--? Find the most common diocese among towers with more than 70 steps. => SELECT Tower.Diocese WHERE Tower.StepCount > {70} ORDER COUNT Tower DESC TOP 1
--? count the towers with more than 1 contract => SELECT COUNT Tower HAVING COUNT Contract > {1}
--? Show the first and last names of the tuners. => SELECT Worker.FirstName , Worker.LastName WHERE Tuner
--? what do tuners earn on average => SELECT AVG Worker.Wage WHERE Tuner
--? what do workers earn on average => SELECT AVG Worker.Wage
--? How many bells were ever repaired? => SELECT COUNT Bell WHERE Repair
--? In how many dioceses is there a tower under some contract? => SELECT COUNT Tower.Diocese WHERE Contract
--? List the distinct nationalities of tuners. => SELECT DISTINCT Worker.Nationality WHERE Tuner
--? Find the greatest weight of the bells that have had a repair. => SELECT MAX Bell.WeightKg WHERE Repair
--? Show the contracts whose budgeted amount is smaller than the invoiced amount. => SELECT Contract.ContractId WHERE Contract.Budgeted < Contract.Invoiced
--? Which towers are taller than every tower in Ely? => SELECT Tower.Name WHERE Tower.HeightM > [ SELECT MAX Tower.HeightM WHERE Tower.Diocese = {Ely} ]
--? who was hired before Marc Roy => SELECT Worker.name WHERE Worker.HireDate < [ SELECT Worker.HireDate WHERE Worker.name = {Marc Roy} ]
--? Give the name and metal of bells that weigh less than the average bell. => SELECT Bell.Name , Bell.Metal WHERE Bell.WeightKg < [ SELECT AVG Bell.WeightKg ]
--? Find the workers with 2 or more contracts signed after 2020. => SELECT Worker.name WHERE Contract.DateSigned > {2020} HAVING COUNT Contract >= {2}
--? Which dioceses have an average tower height above 25 and a total step count below 200? => SELECT Tower.Diocese HAVING AVG Tower.HeightM > {25} AND SUM Tower.StepCount < {200}
--? Name every bell except those repaired at least 2 times. => SELECT Bell.Name EXCEPT SELECT Bell.Name HAVING COUNT Repair >= {2}
--? bronze bells whose repairs add up to over 1000 => SELECT Bell.Name WHERE Bell.Metal = {bronze} HAVING SUM Repair.Cost > {1000}
--? towers, oldest to newest => SELECT Tower.Name ORDER Tower.YearBuilt ASC
--? Sort the metals from most to fewest bells. => SELECT Bell.Metal ORDER COUNT Bell DESC
--? Give each nationality with its number of workers, in ascending order of the count. => SELECT Worker.Nationality , COUNT Worker ORDER COUNT Worker ASC
--? line the bells up from light to heavy => SELECT Bell.Name ORDER Bell.WeightKg ASC
--? bells by Piet Maas => SELECT Bell.Name WHERE Worker.name = {Piet Maas}
--? bells inspected by Piet Maas => SELECT Bell.Name WHERE Bell.InspectedBy = {Piet Maas}
--? Hugh Lamb's heaviest bell? => SELECT Bell.Name WHERE Worker.name = {Hugh Lamb} ORDER Bell.WeightKg DESC TOP 1
--? How many bells does Gina Conti have? => SELECT COUNT Bell WHERE Worker.name = {Gina Conti}
--? What hangs in ELY-4? => SELECT Bell.Name WHERE Tower.TowerCode = {ELY-4}
--? Which tower is Matins in? => SELECT Tower.Name WHERE Bell.Name = {Matins}
--? how much have repairs cost at YRK-9 => SELECT SUM Repair.Cost WHERE Tower.TowerCode = {YRK-9}
--? Who worked on All Hallows? => SELECT Worker.name WHERE Tower.Name = {All Hallows}
--? Who has cast the most bells? => SELECT Worker.name ORDER COUNT Bell DESC TOP 1
--? Which tower has the greatest total bell weight? => SELECT Tower.Name ORDER SUM Bell.WeightKg DESC TOP 1
--? diocese with the most repairs => SELECT Tower.Diocese ORDER COUNT Repair DESC TOP 1
--? Find the last name of the worker whose contracts have the highest total invoiced. => SELECT Worker.LastName ORDER SUM Contract.Invoiced DESC TOP 1
--? Who is the youngest worker? => SELECT Worker.name ORDER ? DESC TOP 1
--? What note does Gabriel ring? => SELECT ? WHERE Bell.Name = {Gabriel}
--? How wide is Holy Rood? => SELECT ? WHERE Tower.Name = {Holy Rood}
--? How many days did repair 3 take? => SELECT ? WHERE Repair.RepairId = {3}
