CREATE TABLE Centre (CentreId INTEGER PRIMARY KEY, Code TEXT, Name TEXT, City TEXT, OpeningYear INTEGER, BedCount INTEGER);
INSERT INTO Centre VALUES (1,'LS-1','Headrow','Leeds',1998,12),(2,'BR-4','Southmead','Bristol',2005,8),(3,'LS-2','Seacroft','Leeds',2016,6),(4,'OX-9','Radcliffe','Oxford',2011,10),(5,'DH-3','Elvet','Durham',2020,2);
CREATE TABLE Person (PersonId INTEGER PRIMARY KEY, FirstName TEXT, LastName TEXT, Gender TEXT, BloodGroup TEXT, WeightKg REAL, BirthDate DATE, Nationality TEXT);
INSERT INTO Person VALUES (1,'Omar','Haddad','Male','O',82,'1985-03-02','Egypt'),(2,'Lucy','Finch','Female','AB',61,'1996-07-19','Ireland'),(3,'Piotr','Zajac','Male','B',90,'1972-12-01','Poland'),(4,'Mira','Kohli','Female','O',58,'2001-05-23','India'),(5,'Sean','Doyle','Male','B',75,'1990-09-09','Ireland');
CREATE TABLE Ambassador (AmbassadorId INTEGER PRIMARY KEY, PersonId INTEGER REFERENCES Person(PersonId), Campaign TEXT, NumberOfTalks INTEGER);
INSERT INTO Ambassador VALUES (1,1,'Campus',4),(2,2,'Workplace',1),(3,4,'Campus',7),(4,1,'Winter',0),(5,2,'Winter',2);
CREATE TABLE Donation (DonationId INTEGER PRIMARY KEY, PersonId INTEGER REFERENCES Person(PersonId), CentreId INTEGER REFERENCES Centre(CentreId), Component TEXT, CollectionDate DATE, ExpiryDate DATE, TargetVolume INTEGER, CollectedVolume INTEGER, Haemoglobin REAL);
INSERT INTO Donation VALUES (1,1,1,'plasma','2024-01-05','2025-01-05',600,580,14.2),(2,2,2,'platelets','2024-03-11','2024-03-18',300,310,12.9),(3,1,1,'red cells','2023-09-30','2023-11-04',470,470,15),(4,3,4,'plasma','2022-06-14','2023-06-14',600,520,13.8),(5,4,3,'red cells','2024-08-08','2024-09-12',470,450,12.6);
CREATE TABLE Shipment (ShipmentId INTEGER PRIMARY KEY, DonationId INTEGER REFERENCES Donation(DonationId), Hospital TEXT, DistanceKm INTEGER, Priority TEXT, ArrangedBy TEXT);
INSERT INTO Shipment VALUES (1,1,'St Luke',14,'routine','Radcliffe'),(2,2,'Frenchay',6,'urgent','Headrow'),(3,3,'St Luke',14,'urgent','Southmead'),(4,4,'Horton',40,'routine','Headrow'),(5,1,'Airedale',31,'routine','Night desk');
--? Show the first name, blood group and weight of female people, ordered by last name. => SELECT Person.FirstName , Person.BloodGroup , Person.WeightKg WHERE Person.Gender = {female} ORDER Person.LastName ASC
--? What are the expiry date, component and collected volume of each donation at Headrow? => SELECT Donation.ExpiryDate , Donation.Component , Donation.CollectedVolume WHERE Centre.Name = {Headrow}
--? centre code, city, opening year and bed count please => SELECT Centre.Code , Centre.City , Centre.OpeningYear , Centre.BedCount
--? List the hospital, priority and component for all shipments in descending order of distance. => SELECT Shipment.Hospital , Shipment.Priority , Donation.Component ORDER Shipment.DistanceKm DESC
--? For plasma donations, return the target volume, collection date and the donor's last name. => SELECT Donation.TargetVolume , Donation.CollectionDate , Person.LastName WHERE Donation.Component = {plasma}
--? Give the campaign, number of talks and first name of each ambassador, most talks first. => SELECT Ambassador.Campaign , Ambassador.NumberOfTalks , Person.FirstName ORDER Ambassador.NumberOfTalks DESC
--? Find the last name, nationality, birth date and gender of people heavier than 70 kg. => SELECT Person.LastName , Person.Nationality , Person.BirthDate , Person.Gender WHERE Person.WeightKg > {70}
--? distance, hospital and priority of shipments arranged by Headrow => SELECT Shipment.DistanceKm , Shipment.Hospital , Shipment.Priority WHERE Shipment.ArrangedBy = {Headrow}
--? What is the average haemoglobin and collected volume for platelets? => SELECT AVG Donation.Haemoglobin , AVG Donation.CollectedVolume WHERE Donation.Component = {platelets}
--? For each blood group, find the minimum, maximum and mean weight of men. => SELECT Person.BloodGroup , MIN Person.WeightKg , MAX Person.WeightKg , AVG Person.WeightKg WHERE Person.Gender = {men}
--? total target and collected volume by centre in 2024 => SELECT Centre.Name , SUM Donation.TargetVolume , SUM Donation.CollectedVolume WHERE Donation.CollectionDate = {2024} 
--? shortest and longest distance for urgent shipments => SELECT MIN Shipment.DistanceKm , MAX Shipment.DistanceKm WHERE Shipment.Priority = {urgent}
--? Give the earliest opening year and the total bed count of the centres in each city. => SELECT Centre.City , MIN Centre.OpeningYear , SUM Centre.BedCount
--? Show the highest target volume and haemoglobin across all donations. => SELECT MAX Donation.TargetVolume , MAX Donation.Haemoglobin
--? Irish men weighing at most 80 kg => SELECT Person.name WHERE Person.Nationality = {Irish} AND Person.Gender = {men} AND Person.WeightKg <= {80}
--? Which centres opened in 2005 or later but are not in Leeds? => SELECT Centre.Name WHERE Centre.OpeningYear >= {2005} AND Centre.City != {Leeds}
--? Find the names of people born before 1980 or after 2000. => SELECT Person.name WHERE Person.BirthDate < {1980} OR Person.BirthDate > {2000}
--? How many routine plasma shipments went to a hospital other than Horton? => SELECT COUNT Shipment WHERE Shipment.Priority = {routine} AND Donation.Component = {plasma} AND Shipment.Hospital != {Horton}
--? Show the codes of centres that opened in 2011 or before and have no fewer than 10 beds. => SELECT Centre.Code WHERE Centre.OpeningYear <= {2011} AND Centre.BedCount >= {10}
--? women on the Campus campaign => SELECT Person.name WHERE Person.Gender = {women} AND Ambassador.Campaign = {Campus}
--? Count the donations from the AB blood group with haemoglobin under 13. => SELECT COUNT Donation WHERE Person.BloodGroup = {AB} AND Donation.Haemoglobin < {13}
--? centres with more than 6 beds => SELECT Centre.Name WHERE Centre.BedCount > {6}
--? centres with more than 6 donations => SELECT Centre.Name HAVING COUNT Donation > {6}
--? Find the most frequent campaign among ambassadors with more than 1 talk. => SELECT Ambassador.Campaign WHERE Ambassador.NumberOfTalks > {1} ORDER COUNT Ambassador DESC TOP 1
--? Which donations have at least two shipments? => SELECT Donation.DonationId HAVING COUNT Shipment >= {two}
--? List the first and last names of all ambassadors. => SELECT Person.FirstName , Person.LastName WHERE Ambassador
--? List the first and last names of all people. => SELECT Person.FirstName , Person.LastName
--? How many people have ever donated? => SELECT COUNT Person WHERE Donation
--? What's the mean weight of our ambassadors? => SELECT AVG Person.WeightKg WHERE Ambassador
--? Find the total collected volume of donations that have been shipped. => SELECT SUM Donation.CollectedVolume WHERE Shipment
--? In how many different cities is there a centre that took some donation? => SELECT COUNT Centre.City WHERE Donation
--? what nationalities are the ambassadors => SELECT DISTINCT Person.Nationality WHERE Ambassador
--? Show the component of donations whose collected volume is smaller than the target volume. => SELECT Donation.Component WHERE Donation.CollectedVolume < Donation.TargetVolume
--? who is heavier than Sean Doyle => SELECT Person.name WHERE Person.WeightKg > [ SELECT Person.WeightKg WHERE Person.name = {Sean Doyle} ]
--? Which centres have more beds than the average? => SELECT Centre.Name WHERE Centre.BedCount > [ SELECT AVG Centre.BedCount ]
--? Return the names of centres that opened after all the centres in Leeds. => SELECT Centre.Name WHERE Centre.OpeningYear > [ SELECT MAX Centre.OpeningYear WHERE Centre.City = {Leeds} ]
--? Who has given plasma at least 2 times? => SELECT Person.name WHERE Donation.Component = {plasma} HAVING COUNT Donation >= {2}
--? Find the components whose total collected volume is above 900 and whose average haemoglobin is at least 13. => SELECT Donation.Component HAVING SUM Donation.CollectedVolume > {900} AND AVG Donation.Haemoglobin >= {13}
--? Which hospitals received more than 3 urgent shipments? => SELECT Shipment.Hospital WHERE Shipment.Priority = {urgent} HAVING COUNT Shipment > {3}
--? Show the cities, except those with at least two centres. => SELECT Centre.City HAVING COUNT Centre < {two}
--? list people from youngest to oldest => SELECT Person.name ORDER Person.BirthDate DESC
--? Sort the blood groups by how many people have each, commonest first. => SELECT Person.BloodGroup ORDER COUNT Person DESC
--? centres with their donation counts, low to high => SELECT Centre.Name , COUNT Donation ORDER COUNT Donation ASC
--? centre names, newest to oldest => SELECT Centre.Name ORDER Centre.OpeningYear DESC
--? Headrow's shipments => SELECT Shipment.ShipmentId WHERE Centre.Name = {Headrow}
--? how many shipments from Radcliffe => SELECT COUNT Shipment WHERE Centre.Name = {Radcliffe}
--? Southmead's longest shipment => SELECT Shipment.ShipmentId WHERE Centre.Name = {Southmead} ORDER Shipment.DistanceKm DESC TOP 1
--? Who gave blood at LS-1? => SELECT Person.name WHERE Centre.Code = {LS-1}
--? Which hospitals got Omar Haddad's blood? => SELECT Shipment.Hospital WHERE Person.name = {Omar Haddad}
--? where did Kohli donate => SELECT Centre.Name WHERE Person.LastName = {Kohli}
--? hospitals supplied by OX-9 => SELECT Shipment.Hospital WHERE Centre.Code = {OX-9}
--? Whose blood went to Frenchay? => SELECT Person.name WHERE Shipment.Hospital = {Frenchay}
--? Who donates most often? => SELECT Person.name ORDER COUNT Donation DESC TOP 1
--? Which city collected the largest volume in total? => SELECT Centre.City ORDER SUM Donation.CollectedVolume DESC TOP 1
--? Give the code of the centre with the most urgent shipments. => SELECT Centre.Code WHERE Shipment.Priority = {urgent} ORDER COUNT Shipment DESC TOP 1
--? who gave the most talks altogether => SELECT Person.name ORDER SUM Ambassador.NumberOfTalks DESC TOP 1
--? What is Lucy Finch's blood pressure? => SELECT ? WHERE Person.name = {Lucy Finch}
--? tallest donor => SELECT Person.name ORDER ? DESC TOP 1
--? What are the opening hours of Seacroft? => SELECT ? WHERE Centre.Name = {Seacroft}
--? Show the name and floor area of centres in Bristol. => SELECT Centre.Name , ? WHERE Centre.City = {Bristol}
