CREATE TABLE Bases (BaseId INTEGER PRIMARY KEY, Code TEXT, BaseName TEXT, Lake TEXT, OpenedYear INTEGER, DockCount INTEGER);
CREATE TABLE Craft (CraftId INTEGER PRIMARY KEY, CraftName TEXT, BaseId INTEGER REFERENCES Bases(BaseId), Hull TEXT, Color TEXT, LengthFt REAL, WeightLb REAL, NumberOfCapsizes INTEGER);
CREATE TABLE Paddlers (PaddlerId INTEGER PRIMARY KEY, FullName TEXT, Gender TEXT, Age INTEGER, State TEXT);
CREATE TABLE Guides (GuideId INTEGER PRIMARY KEY, PaddlerId INTEGER REFERENCES Paddlers(PaddlerId), Level TEXT, CertifiedYear INTEGER);
CREATE TABLE Bookings (BookingId INTEGER PRIMARY KEY, PaddlerId INTEGER REFERENCES Paddlers(PaddlerId), BookedDate DATE, LaunchDate DATE, PlannedMiles REAL, ActualMiles REAL);
CREATE TABLE Rentals (RentalId INTEGER PRIMARY KEY, BookingId INTEGER REFERENCES Bookings(BookingId), CraftId INTEGER REFERENCES Craft(CraftId), Nights INTEGER, Fee REAL, GiftedBy TEXT);
INSERT INTO Bases VALUES (1,'MOO','Moose Landing','Saganaga',1978,4),(2,'PNE','Pine Narrows','Basswood',2001,2),(3,'EAG','Eagle Bay','Saganaga',2015,1),(4,'FLS','Falls Camp','Vermilion',1994,3),(5,'BVR','Beaver Point','Basswood',2021,1);
INSERT INTO Craft VALUES (1,'Loon',1,'kevlar','green',17,42,0),(2,'Tin Can',1,'aluminum','silver',16,72,4),(3,'Heron',2,'cedar','red',15,55,1),(4,'Dart',4,'kevlar','red',14,31,2),(5,'Barge',3,'plastic','green',18,85,0);
INSERT INTO Paddlers VALUES (1,'Amy Voss','F',34,'Iowa'),(2,'Ben Tran','M',51,'Ohio'),(3,'Cleo Diaz','F',22,'Texas'),(4,'Dale Huff','M',67,'Iowa'),(5,'Erin Cho','F',45,'Maine');
INSERT INTO Guides VALUES (1,1,'senior',2012),(2,4,'senior',1996),(3,3,'trainee',2023);
INSERT INTO Bookings VALUES (1,1,'2024-03-01','2024-06-10',40,46),(2,2,'2024-05-12','2024-07-02',25,18),(3,1,'2023-02-20','2023-08-15',60,60),(4,4,'2022-04-04','2022-05-30',15,21),(5,3,'2024-08-01','2024-08-09',30,12);
INSERT INTO Rentals VALUES (1,1,1,5,260,'Ben Tran'),(2,1,4,3,170,'Dale Huff'),(3,2,2,3,90,'Amy Voss'),(4,3,1,8,400,'Erin Cho'),(5,4,3,2,130,'Amy Voss');
--? Show the name, hull and weight of craft longer than 14 feet, in descending order of length. => SELECT Craft.CraftName , Craft.Hull , Craft.WeightLb WHERE Craft.LengthFt > {14} ORDER Craft.LengthFt DESC
--? For each booking launched in 2024, find the paddler's name, the booked date and the actual miles. => SELECT Paddlers.FullName , Bookings.BookedDate , Bookings.ActualMiles WHERE Bookings.LaunchDate = {2024}
--? List the launch date, planned miles and booking id, sorted by actual miles. => SELECT Bookings.LaunchDate , Bookings.PlannedMiles , Bookings.BookingId ORDER Bookings.ActualMiles ASC
--? Give the code, lake, dock count and name of the bases opened before 2010. => SELECT Bases.Code , Bases.Lake , Bases.DockCount , Bases.BaseName WHERE Bases.OpenedYear < {2010}
--? color, length and base name of kevlar boats, lightest first => SELECT Craft.Color , Craft.LengthFt , Bases.BaseName WHERE Craft.Hull = {kevlar} ORDER Craft.WeightLb ASC
--? What are the state, name and certified year of the senior guides? => SELECT Paddlers.State , Paddlers.FullName , Guides.CertifiedYear WHERE Guides.Level = {senior}
--? fee, nights and craft name where the fee topped 100 => SELECT Rentals.Fee , Rentals.Nights , Craft.CraftName WHERE Rentals.Fee > {100}
--? Display the name, gender and state of paddlers under 60. Put the oldest first. => SELECT Paddlers.FullName , Paddlers.Gender , Paddlers.State WHERE Paddlers.Age < {60} ORDER Paddlers.Age DESC
--? Find the minimum length and weight of the red craft. => SELECT MIN Craft.LengthFt , MIN Craft.WeightLb WHERE Craft.Color = {red}
--? For each state, give the total planned and actual miles of bookings launched after 2022. => SELECT Paddlers.State , SUM Bookings.PlannedMiles , SUM Bookings.ActualMiles WHERE Bookings.LaunchDate > {2022}
--? average, highest and lowest fee for Loon => SELECT AVG Rentals.Fee , MAX Rentals.Fee , MIN Rentals.Fee WHERE Craft.CraftName = {Loon}
--? Show the mean nights and fee for each hull. => SELECT Craft.Hull , AVG Rentals.Nights , AVG Rentals.Fee
--? What are the average and maximum age of the female paddlers? => SELECT AVG Paddlers.Age , MAX Paddlers.Age WHERE Paddlers.Gender = {female}
--? per lake, number of bases and total docks => SELECT Bases.Lake , COUNT Bases , SUM Bases.DockCount
--? green kevlar canoes weighing at most 50 lb => SELECT Craft.CraftName WHERE Craft.Color = {green} AND Craft.Hull = {kevlar} AND Craft.WeightLb <= {50}
--? Which bases on Basswood lake opened in 2001 or before? => SELECT Bases.BaseName WHERE Bases.Lake = {Basswood} AND Bases.OpenedYear <= {2001}
--? Find the guides certified before 2000 or after 2020. => SELECT Paddlers.FullName WHERE Guides.CertifiedYear < {2000} OR Guides.CertifiedYear > {2020}
--? Show the male paddlers over 40 from a state other than Iowa. => SELECT Paddlers.FullName WHERE Paddlers.Gender = {male} AND Paddlers.Age > {40} AND Paddlers.State != {Iowa}
--? bases opened 2015 or later but not on Saganaga => SELECT Bases.BaseName WHERE Bases.OpenedYear >= {2015} AND Bases.Lake != {Saganaga}
--? How many rentals of red craft lasted at least 3 nights and cost less than 200? => SELECT COUNT Rentals WHERE Craft.Color = {red} AND Rentals.Nights >= {3} AND Rentals.Fee < {200}
--? Give the ids of Iowa state bookings with between 30 and 50 planned miles. => SELECT Bookings.BookingId WHERE Paddlers.State = {Iowa} AND Bookings.PlannedMiles BETWEEN {30} {50}
--? Which craft have at least 2 capsizes? => SELECT Craft.CraftName WHERE Craft.NumberOfCapsizes >= {2}
--? Which craft have at least 2 rentals? => SELECT Craft.CraftName HAVING COUNT Rentals >= {2}
--? Show the most common lake among bases with more than 1 dock. => SELECT Bases.Lake WHERE Bases.DockCount > {1} ORDER COUNT Bases DESC TOP 1
--? bases with more than 1 craft => SELECT Bases.BaseName HAVING COUNT Craft > {1}
--? names and ages of the guides => SELECT Paddlers.FullName , Paddlers.Age WHERE Guides
--? names and ages of the paddlers => SELECT Paddlers.FullName , Paddlers.Age
--? How many states do the guides come from? => SELECT COUNT Paddlers.State WHERE Guides
--? Find the average weight of the craft that were ever rented. => SELECT AVG Craft.WeightLb WHERE Rentals
--? How many female paddlers have some booking? => SELECT COUNT Paddlers WHERE Paddlers.Gender = {female} AND Bookings
--? List the codes of bases that keep any craft. => SELECT Bases.Code WHERE Craft
--? guides over 30 => SELECT Paddlers.FullName WHERE Guides AND Paddlers.Age > {30}
--? Whose actual miles exceeded their planned miles? => SELECT Paddlers.FullName WHERE Bookings.ActualMiles > Bookings.PlannedMiles
--? Find the paddlers who are younger than everyone from Iowa. => SELECT Paddlers.FullName WHERE Paddlers.Age < [ SELECT MIN Paddlers.Age WHERE Paddlers.State = {Iowa} ]
--? bases on the same lake as EAG => SELECT Bases.BaseName WHERE Bases.Lake = [ SELECT Bases.Lake WHERE Bases.Code = {EAG} ]
--? Count the rentals with a fee above the average fee. => SELECT COUNT Rentals WHERE Rentals.Fee > [ SELECT AVG Rentals.Fee ]
--? Which women have made at least two bookings? => SELECT Paddlers.FullName WHERE Paddlers.Gender = {women} HAVING COUNT Bookings >= {two}
--? Show the colors with an average length over 15 and a maximum weight over 80. => SELECT Craft.Color HAVING AVG Craft.LengthFt > {15} AND MAX Craft.WeightLb > {80}
--? List the names of craft except those rented two or more times. => SELECT Craft.CraftName EXCEPT SELECT Craft.CraftName HAVING COUNT Rentals >= {two}
--? kevlar boats that took over 500 in total fees => SELECT Craft.CraftName WHERE Craft.Hull = {kevlar} HAVING SUM Rentals.Fee > {500}
--? paddlers oldest to youngest => SELECT Paddlers.FullName ORDER Paddlers.Age DESC
--? Rank all bases by how many rentals each has had. => SELECT Bases.BaseName ORDER COUNT Rentals DESC
--? Return each hull with its number of craft, sorted by the number in descending order. => SELECT Craft.Hull , COUNT Craft ORDER COUNT Craft DESC
--? boats short to long => SELECT Craft.CraftName ORDER Craft.LengthFt ASC
--? Amy Voss's rentals => SELECT Rentals.RentalId WHERE Paddlers.FullName = {Amy Voss}
--? Which rentals were gifted by Amy Voss? => SELECT Rentals.RentalId WHERE Rentals.GiftedBy = {Amy Voss}
--? Ben Tran's longest rental => SELECT Rentals.RentalId WHERE Paddlers.FullName = {Ben Tran} ORDER Rentals.Nights DESC TOP 1
--? how many rentals by Dale Huff => SELECT COUNT Rentals WHERE Paddlers.FullName = {Dale Huff}
--? Who has rented at MOO? => SELECT Paddlers.FullName WHERE Bases.Code = {MOO}
--? What lake was Dale Huff on? => SELECT Bases.Lake WHERE Paddlers.FullName = {Dale Huff}
--? who took Tin Can out => SELECT Paddlers.FullName WHERE Craft.CraftName = {Tin Can}
--? total fees at PNE => SELECT SUM Rentals.Fee WHERE Bases.Code = {PNE}
--? Who has paid the most in fees? => SELECT Paddlers.FullName ORDER SUM Rentals.Fee DESC TOP 1
--? Which lake sees the most rentals? => SELECT Bases.Lake ORDER COUNT Rentals DESC TOP 1
--? Find the base whose craft have the largest total number of capsizes. => SELECT Bases.BaseName ORDER SUM Craft.NumberOfCapsizes DESC TOP 1
--? state with the most bookings => SELECT Paddlers.State ORDER COUNT Bookings DESC TOP 1
--? How deep is Vermilion? => SELECT ? WHERE Bases.Lake = {Vermilion}
--? How much does Erin Cho weigh? => SELECT ? WHERE Paddlers.FullName = {Erin Cho}
--? Which craft is the oldest? => SELECT Craft.CraftName ORDER ? ASC TOP 1
--? how many seats in Heron => SELECT ? WHERE Craft.CraftName = {Heron}
