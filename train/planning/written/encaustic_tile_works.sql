CREATE TABLE Person (Person_ID INTEGER PRIMARY KEY, Name TEXT, Gender TEXT, Age INTEGER, Birthplace TEXT);
CREATE TABLE Glazier (Glazier_ID INTEGER PRIMARY KEY, Person_ID INTEGER REFERENCES Person(Person_ID), Technique TEXT, Years_Experience INTEGER);
CREATE TABLE Kiln (Kiln_ID INTEGER PRIMARY KEY, Kiln_Code TEXT, Nickname TEXT, Fuel TEXT, Install_Year INTEGER, Shelf_Count INTEGER, Capacity INTEGER);
CREATE TABLE Firing (Firing_ID INTEGER PRIMARY KEY, Kiln_ID INTEGER REFERENCES Kiln(Kiln_ID), Operator_ID INTEGER REFERENCES Person(Person_ID), Fired_On DATE, Target_Temperature INTEGER, Peak_Temperature INTEGER, Hours REAL);
CREATE TABLE Tile (Tile_ID INTEGER PRIMARY KEY, Pattern TEXT, Clay TEXT, Shape TEXT, Thickness_mm INTEGER, Price REAL);
CREATE TABLE Batch (Batch_ID INTEGER PRIMARY KEY, Firing_ID INTEGER REFERENCES Firing(Firing_ID), Tile_ID INTEGER REFERENCES Tile(Tile_ID), Quantity INTEGER, Number_of_Breakages INTEGER, Checked_By TEXT);
INSERT INTO Person VALUES (1,'Alba Ruiz','female',38,'Seville'),(2,'Ned Cole','male',55,'Stoke'),(3,'Fay Wong','female',26,'Leek'),(4,'Omar Idris','male',43,'Fez'),(5,'Tess Hart','female',60,'Stoke');
INSERT INTO Glazier VALUES (1,1,'dipping',12),(2,4,'brushing',20),(3,5,'dipping',35);
INSERT INTO Kiln VALUES (1,'KN-1','Old Bess','gas',1987,12,2000),(2,'KN-2','Sparky','electric',2015,6,800),(3,'KN-3','Dragon','wood',2001,4,500),(4,'KN-4','Tunnel','gas',2009,30,6000),(5,'KN-5','Tiny','electric',2022,1,90);
INSERT INTO Firing VALUES (1,1,2,'2024-01-09',1180,1195,14),(2,2,1,'2024-02-17',1060,1055,9),(3,1,2,'2023-11-02',1200,1200,16),(4,3,4,'2022-07-23',1280,1240,30),(5,4,3,'2024-05-30',1150,1162,22);
INSERT INTO Tile VALUES (1,'Fleur','terracotta','square',12,4.2),(2,'Honeycomb','porcelain','hexagonal',8,5.5),(3,'Minster','stoneware','square',15,7),(4,'Fishscale','porcelain','fan',6,3.8),(5,'Compass','terracotta','octagonal',14,6.1);
INSERT INTO Batch VALUES (1,1,1,900,14,'Alba Ruiz'),(2,1,3,600,0,'Tess Hart'),(3,2,2,700,5,'Ned Cole'),(4,4,1,350,22,'Ned Cole'),(5,5,4,4000,1,'Omar Idris');
--? Show the nickname, fuel and capacity of kilns installed after 2000, ordered by shelf count descending. => SELECT Kiln.Nickname , Kiln.Fuel , Kiln.Capacity WHERE Kiln.Install_Year > {2000} ORDER Kiln.Shelf_Count DESC
--? For each firing, give the kiln code, the date, the peak temperature and the hours. => SELECT Kiln.Kiln_Code , Firing.Fired_On , Firing.Peak_Temperature , Firing.Hours
--? Find the target temperature, hours and operator name of firings in 2024, sorted by peak temperature. => SELECT Firing.Target_Temperature , Firing.Hours , Person.Name WHERE Firing.Fired_On = {2024} ORDER Firing.Peak_Temperature ASC
--? pattern, price and thickness of square tiles => SELECT Tile.Pattern , Tile.Price , Tile.Thickness_mm WHERE Tile.Shape = {square}
--? List the birthplace, age and name of people over 30 from oldest to youngest. => SELECT Person.Birthplace , Person.Age , Person.Name WHERE Person.Age > {30} ORDER Person.Age DESC
--? What are the technique, years of experience and name of the female glaziers? => SELECT Glazier.Technique , Glazier.Years_Experience , Person.Name WHERE Person.Gender = {female}
--? batch id, pattern, clay and quantity, biggest batch first => SELECT Batch.Batch_ID , Tile.Pattern , Tile.Clay , Batch.Quantity ORDER Batch.Quantity DESC
--? Return the install year, kiln code and shelf count for the electric kilns. => SELECT Kiln.Install_Year , Kiln.Kiln_Code , Kiln.Shelf_Count WHERE Kiln.Fuel = {electric}
--? What are the average target and peak temperature of firings longer than 10 hours? => SELECT AVG Firing.Target_Temperature , AVG Firing.Peak_Temperature WHERE Firing.Hours > {10}
--? For each clay, find the lowest price and thickness. => SELECT Tile.Clay , MIN Tile.Price , MIN Tile.Thickness_mm
--? Show the maximum, minimum and average hours for each fuel, over firings since 2023. => SELECT Kiln.Fuel , MAX Firing.Hours , MIN Firing.Hours , AVG Firing.Hours WHERE Firing.Fired_On >= {2023}
--? total quantity and breakages for Fleur => SELECT SUM Batch.Quantity , SUM Batch.Number_of_Breakages WHERE Tile.Pattern = {Fleur}
--? Give the summed and the average capacity of gas kilns. => SELECT SUM Kiln.Capacity , AVG Kiln.Capacity WHERE Kiln.Fuel = {gas}
--? youngest and oldest age by gender => SELECT Person.Gender , MIN Person.Age , MAX Person.Age
--? Which gas kilns were installed in 2001 or before? => SELECT Kiln.Nickname WHERE Kiln.Fuel = {gas} AND Kiln.Install_Year <= {2001}
--? Find the codes of kilns put in before 1990 or after 2020. => SELECT Kiln.Kiln_Code WHERE Kiln.Install_Year < {1990} OR Kiln.Install_Year > {2020}
--? square terracotta tiles at most 12 mm thick => SELECT Tile.Pattern WHERE Tile.Shape = {square} AND Tile.Clay = {terracotta} AND Tile.Thickness_mm <= {12}
--? Show the female people aged 30 or above who were not born in Stoke. => SELECT Person.Name WHERE Person.Gender = {female} AND Person.Age >= {30} AND Person.Birthplace != {Stoke}
--? Count the firings in 2023 or later that lasted over 10 hours in a kiln other than Tunnel. => SELECT COUNT Firing WHERE Firing.Fired_On >= {2023} AND Firing.Hours > {10} AND Kiln.Nickname != {Tunnel}
--? patterns over 5 in price but not in porcelain clay => SELECT Tile.Pattern WHERE Tile.Price > {5} AND Tile.Clay != {porcelain}
--? Who uses the dipping technique and has less than 20 years of experience? => SELECT Person.Name WHERE Glazier.Technique = {dipping} AND Glazier.Years_Experience < {20}
--? kilns with two or more shelves => SELECT Kiln.Nickname WHERE Kiln.Shelf_Count >= {two}
--? kilns with two or more firings => SELECT Kiln.Nickname HAVING COUNT Firing >= {two}
--? Return the most common fuel among the kilns with more than 5 shelves. => SELECT Kiln.Fuel WHERE Kiln.Shelf_Count > {5} ORDER COUNT Kiln DESC TOP 1
--? Count the batches with at least 1 breakage. => SELECT COUNT Batch WHERE Batch.Number_of_Breakages >= {1}
--? Show the names of glaziers in ascending order of age. => SELECT Person.Name WHERE Glazier ORDER Person.Age ASC
--? Show the names of people in ascending order of age. => SELECT Person.Name ORDER Person.Age ASC
--? where were the glaziers born => SELECT Person.Birthplace WHERE Glazier
--? What is the average age of people who have run a firing? => SELECT AVG Person.Age WHERE Firing
--? How many kilns have ever been fired? => SELECT COUNT Kiln WHERE Firing
--? Find the number of distinct clays used in some batch. => SELECT COUNT Tile.Clay WHERE Batch
--? name of the youngest glazier => SELECT Person.Name WHERE Glazier ORDER Person.Age ASC TOP 1
--? Which firings had a peak temperature lower than the target temperature? => SELECT Firing.Firing_ID WHERE Firing.Peak_Temperature < Firing.Target_Temperature
--? Find the kilns installed before any electric kiln. => SELECT Kiln.Nickname WHERE Kiln.Install_Year < [ SELECT MIN Kiln.Install_Year WHERE Kiln.Fuel = {electric} ]
--? tiles with the same shape as Minster => SELECT Tile.Pattern WHERE Tile.Shape = [ SELECT Tile.Shape WHERE Tile.Pattern = {Minster} ]
--? Give the name and birthplace of everyone older than the average age. => SELECT Person.Name , Person.Birthplace WHERE Person.Age > [ SELECT AVG Person.Age ]
--? Who ran at least two firings of over 12 hours? => SELECT Person.Name WHERE Firing.Hours > {12} HAVING COUNT Firing >= {two}
--? Find the patterns with more than 1 batch and a total quantity above 1000. => SELECT Tile.Pattern HAVING COUNT Batch > {1} AND SUM Batch.Quantity > {1000}
--? Show the kiln codes, excluding kilns with at least 2 firings. => SELECT Kiln.Kiln_Code EXCEPT SELECT Kiln.Kiln_Code HAVING COUNT Firing >= {2}
--? For tiles thicker than 7 mm, which clays average a price over 5? => SELECT Tile.Clay WHERE Tile.Thickness_mm > {7} HAVING AVG Tile.Price > {5}
--? tiles thickest to thinnest => SELECT Tile.Pattern ORDER Tile.Thickness_mm DESC
--? List the people ordered by how many firings each has run, most at the top. => SELECT Person.Name ORDER COUNT Firing DESC
--? shapes with their tile counts, commonest first => SELECT Tile.Shape , COUNT Tile ORDER COUNT Tile DESC
--? Arrange the kilns from newest to oldest. => SELECT Kiln.Nickname ORDER Kiln.Install_Year DESC
--? Ned Cole's batches => SELECT Batch.Batch_ID WHERE Person.Name = {Ned Cole}
--? batches checked by Ned Cole => SELECT Batch.Batch_ID WHERE Batch.Checked_By = {Ned Cole}
--? How many batches by Alba Ruiz? => SELECT COUNT Batch WHERE Person.Name = {Alba Ruiz}
--? Omar Idris's largest batch => SELECT Batch.Batch_ID WHERE Person.Name = {Omar Idris} ORDER Batch.Quantity DESC TOP 1
--? What patterns came out of KN-1? => SELECT Tile.Pattern WHERE Kiln.Kiln_Code = {KN-1}
--? who fired Honeycomb => SELECT Person.Name WHERE Tile.Pattern = {Honeycomb}
--? Which kiln does Fay Wong use? => SELECT Kiln.Nickname WHERE Person.Name = {Fay Wong}
--? how many breakages in KN-3 altogether => SELECT SUM Batch.Number_of_Breakages WHERE Kiln.Kiln_Code = {KN-3}
--? Who has the most breakages overall? => SELECT Person.Name ORDER SUM Batch.Number_of_Breakages DESC TOP 1
--? Which kiln handled the most batches? => SELECT Kiln.Nickname ORDER COUNT Batch DESC TOP 1
--? Find the clay with the highest total quantity made. => SELECT Tile.Clay ORDER SUM Batch.Quantity DESC TOP 1
--? who's put in the most firing hours => SELECT Person.Name ORDER SUM Firing.Hours DESC TOP 1
--? Where does Tess Hart live now? => SELECT ? WHERE Person.Name = {Tess Hart}
--? How much gas does Old Bess use? => SELECT ? WHERE Kiln.Nickname = {Old Bess}
--? what colour is Compass => SELECT ? WHERE Tile.Pattern = {Compass}
--? Show the pattern and width of porcelain tiles. => SELECT Tile.Pattern , ? WHERE Tile.Clay = {porcelain}
