CREATE TABLE Employees (EmpID INTEGER PRIMARY KEY, EmpName TEXT, Sex TEXT, StartYear INTEGER, Salary REAL);
CREATE TABLE Drivers (DriverID INTEGER PRIMARY KEY, EmpID INTEGER REFERENCES Employees(EmpID), LicenceClass TEXT, NumberOfAccidents INTEGER);
CREATE TABLE Accounts (AccountID INTEGER PRIMARY KEY, AccountCode TEXT, TradingName TEXT, LegalName TEXT, Kind TEXT, District TEXT, BedroomCount INTEGER, RepID INTEGER REFERENCES Employees(EmpID));
CREATE TABLE Dockets (DocketID INTEGER PRIMARY KEY, AccountID INTEGER REFERENCES Accounts(AccountID), DropDate DATE, PickupDate DATE, Charge REAL, WeightKg REAL, SignedBy TEXT);
CREATE TABLE Articles (ArticleID INTEGER PRIMARY KEY, ArticleName TEXT, Fabric TEXT, Colour TEXT, HireRate REAL, ReplacementCost REAL);
CREATE TABLE DocketLines (DocketID INTEGER REFERENCES Dockets(DocketID), ArticleID INTEGER REFERENCES Articles(ArticleID), QtySent INTEGER, QtyReturned INTEGER);
INSERT INTO Employees VALUES (1,'Bea Nolan','F',2008,31000),(2,'Raj Mehta','M',2016,27000),(3,'Cal Ward','M',1999,35000),(4,'Dina Fox','F',2021,24000),(5,'Eve Shaw','F',2013,29000);
INSERT INTO Drivers VALUES (1,2,'C1',0),(2,3,'C',2),(3,5,'C1',1);
INSERT INTO Accounts VALUES (1,'GRD','The Grand','Esplanade Holdings','hotel','Seafront',120,1),(2,'BNK','Bunkhouse','Cheap Sleeps Ltd','hostel','Docks',18,2),(3,'ROS','Rosemount','Hale and Hale','guesthouse','Uplands',6,1),(4,'MTP','Metropole','Corvid Leisure','hotel','Docks',85,3),(5,'GUL','Gull Rest','Pascoe Ltd','guesthouse','Seafront',4,4);
INSERT INTO Dockets VALUES (1,1,'2024-03-01','2024-03-04',410,220,'Raj Mehta'),(2,1,'2024-04-01','2024-04-05',380,205,'Cal Ward'),(3,2,'2023-12-10','2023-12-17',95,60,'Bea Nolan'),(4,4,'2024-06-06',NULL,300,170,'Bea Nolan'),(5,3,'2022-08-19','2022-08-26',40,18,'Eve Shaw');
INSERT INTO Articles VALUES (1,'King Sheet','cotton','white',0.9,18),(2,'Bath Towel','cotton','grey',0.5,7),(3,'Napkin','linen','white',0.2,3),(4,'Robe','waffle','ivory',1.6,26),(5,'Apron','polyester','black',0.4,6);
INSERT INTO DocketLines VALUES (1,1,200,198),(1,2,300,300),(2,4,60,55),(3,2,80,80),(4,3,500,0);
--? Show the trading name, district and bedroom count of all hotels, in descending order of bedroom count. => SELECT Accounts.TradingName , Accounts.District , Accounts.BedroomCount WHERE Accounts.Kind = {hotels} ORDER Accounts.BedroomCount DESC
--? List the legal name, account code and kind of the accounts in Docks. => SELECT Accounts.LegalName , Accounts.AccountCode , Accounts.Kind WHERE Accounts.District = {Docks}
--? For dockets charged over 90, find the pickup date, weight, charge and account legal name. Sort by drop date. => SELECT Dockets.PickupDate , Dockets.WeightKg , Dockets.Charge , Accounts.LegalName WHERE Dockets.Charge > {90} ORDER Dockets.DropDate ASC
--? article, colour and replacement cost, lowest hire rate first => SELECT Articles.ArticleName , Articles.Colour , Articles.ReplacementCost ORDER Articles.HireRate ASC
--? Give the name, licence class and start year of drivers earning more than 28000. => SELECT Employees.EmpName , Drivers.LicenceClass , Employees.StartYear WHERE Employees.Salary > {28000}
--? What are the article name, quantity returned and quantity sent on docket 1? => SELECT Articles.ArticleName , DocketLines.QtyReturned , DocketLines.QtySent WHERE Dockets.DocketID = {1}
--? salary, name and start year of the women => SELECT Employees.Salary , Employees.EmpName , Employees.StartYear WHERE Employees.Sex = {women}
--? For each account display its code, its trading name and the name of its rep, ordered by district. => SELECT Accounts.AccountCode , Accounts.TradingName , Employees.EmpName ORDER Accounts.District ASC
--? What are the average charge and weight of dockets dropped in 2024? => SELECT AVG Dockets.Charge , AVG Dockets.WeightKg WHERE Dockets.DropDate = {2024}
--? For each sex, find the lowest, average and highest salary of those who started after 2000. => SELECT Employees.Sex , MIN Employees.Salary , AVG Employees.Salary , MAX Employees.Salary WHERE Employees.StartYear > {2000}
--? total quantity sent and returned per article => SELECT Articles.ArticleName , SUM DocketLines.QtySent , SUM DocketLines.QtyReturned
--? highest hire rate and replacement cost for cotton things => SELECT MAX Articles.HireRate , MAX Articles.ReplacementCost WHERE Articles.Fabric = {cotton}
--? Show, for each district, the total and the maximum charge on hotel dockets. => SELECT Accounts.District , SUM Dockets.Charge , MAX Dockets.Charge WHERE Accounts.Kind = {hotel}
--? first and last drop date for GRD => SELECT MIN Dockets.DropDate , MAX Dockets.DropDate WHERE Accounts.AccountCode = {GRD}
--? white cotton articles with a hire rate of at most 1 => SELECT Articles.ArticleName WHERE Articles.Colour = {white} AND Articles.Fabric = {cotton} AND Articles.HireRate <= {1}
--? Find the female employees who started in 2013 or before and earn over 30000. => SELECT Employees.EmpName WHERE Employees.Sex = {female} AND Employees.StartYear <= {2013} AND Employees.Salary > {30000}
--? Who started before 2000 or after 2020? => SELECT Employees.EmpName WHERE Employees.StartYear < {2000} OR Employees.StartYear > {2020}
--? Show the trading names of accounts that are hotels but not in the Seafront district. => SELECT Accounts.TradingName WHERE Accounts.Kind = {hotels} AND Accounts.District != {Seafront}
--? Count the dockets from 2023 or later weighing over 50 kg for accounts other than Metropole. => SELECT COUNT Dockets WHERE Dockets.DropDate >= {2023} AND Dockets.WeightKg > {50} AND Accounts.TradingName != {Metropole}
--? Docks district dockets not picked up yet => SELECT Dockets.DocketID WHERE Accounts.District = {Docks} AND Dockets.PickupDate MISSING
--? Which male drivers with a C1 class licence began in 2015 or later? => SELECT Employees.EmpName WHERE Employees.Sex = {male} AND Drivers.LicenceClass = {C1} AND Employees.StartYear >= {2015}
--? legal names of accounts with at least 5 bedrooms => SELECT Accounts.LegalName WHERE Accounts.BedroomCount >= {5}
--? legal names of accounts with at least 2 dockets => SELECT Accounts.LegalName HAVING COUNT Dockets >= {2}
--? Which kind of account is most common among those with more than 10 bedrooms? => SELECT Accounts.Kind WHERE Accounts.BedroomCount > {10} ORDER COUNT Accounts DESC TOP 1
--? Who has had more than one accident? => SELECT Employees.EmpName WHERE Drivers.NumberOfAccidents > {one}
--? names of our drivers => SELECT Employees.EmpName WHERE Drivers
--? names of our employees => SELECT Employees.EmpName
--? Find the total salary of all drivers. => SELECT SUM Employees.Salary WHERE Drivers
--? How many districts are served by at least some docket? => SELECT COUNT Accounts.District WHERE Dockets
--? What is the average hire rate of articles that have ever been on a docket? => SELECT AVG Articles.HireRate WHERE DocketLines
--? Show the name and salary of employees who look after an account. => SELECT Employees.EmpName , Employees.Salary WHERE Accounts
--? Which drivers are women? => SELECT Employees.EmpName WHERE Drivers AND Employees.Sex = {women}
--? Find the articles for which the quantity returned was smaller than the quantity sent. => SELECT Articles.ArticleName WHERE DocketLines.QtyReturned < DocketLines.QtySent
--? who earns more than Eve Shaw => SELECT Employees.EmpName WHERE Employees.Salary > [ SELECT Employees.Salary WHERE Employees.EmpName = {Eve Shaw} ]
--? Give the trading names of accounts in the same district as BNK. => SELECT Accounts.TradingName WHERE Accounts.District = [ SELECT Accounts.District WHERE Accounts.AccountCode = {BNK} ]
--? dockets heavier than average => SELECT Dockets.DocketID WHERE Dockets.WeightKg > [ SELECT AVG Dockets.WeightKg ]
--? Show the codes of accounts having at least two dockets dropped in 2024. => SELECT Accounts.AccountCode WHERE Dockets.DropDate = {2024} HAVING COUNT Dockets >= {two}
--? Which districts have a total charge above 300 and an average docket weight below 150? => SELECT Accounts.District HAVING SUM Dockets.Charge > {300} AND AVG Dockets.WeightKg < {150}
--? List all employees except the ones with at least two accounts. => SELECT Employees.EmpName EXCEPT SELECT Employees.EmpName HAVING COUNT Accounts >= {two}
--? fabrics with more than 1 article costing over 5 to replace => SELECT Articles.Fabric WHERE Articles.ReplacementCost > {5} HAVING COUNT Articles > {1}
--? staff from best paid to worst paid => SELECT Employees.EmpName ORDER Employees.Salary DESC
--? Order the account codes by their number of dockets, from most to least. => SELECT Accounts.AccountCode ORDER COUNT Dockets DESC
--? Show every district with how many accounts it has, largest count first. => SELECT Accounts.District , COUNT Accounts ORDER COUNT Accounts DESC
--? dockets in order of pickup => SELECT Dockets.DocketID ORDER Dockets.PickupDate ASC
--? Bea Nolan's dockets => SELECT Dockets.DocketID WHERE Employees.EmpName = {Bea Nolan}
--? dockets signed by Bea Nolan => SELECT Dockets.DocketID WHERE Dockets.SignedBy = {Bea Nolan}
--? Which is Cal Ward's heaviest docket? => SELECT Dockets.DocketID WHERE Employees.EmpName = {Cal Ward} ORDER Dockets.WeightKg DESC TOP 1
--? how many dockets does Raj Mehta have => SELECT COUNT Dockets WHERE Employees.EmpName = {Raj Mehta}
--? What does MTP hire from us? => SELECT Articles.ArticleName WHERE Accounts.AccountCode = {MTP}
--? How many Bath Towels went to Bunkhouse? => SELECT SUM DocketLines.QtySent WHERE Articles.ArticleName = {Bath Towels} AND Accounts.TradingName = {Bunkhouse}
--? which districts take Robes => SELECT DISTINCT Accounts.District WHERE Articles.ArticleName = {Robes}
--? Who's the rep for docket 4? => SELECT Employees.EmpName WHERE Dockets.DocketID = {4}
--? Which rep brings in the highest total charge? => SELECT Employees.EmpName ORDER SUM Dockets.Charge DESC TOP 1
--? who has the most dockets among the reps => SELECT Employees.EmpName ORDER COUNT Dockets DESC TOP 1
--? Find the trading name of the account that was sent the largest total quantity. => SELECT Accounts.TradingName ORDER SUM DocketLines.QtySent DESC TOP 1
--? article on the most dockets => SELECT Articles.ArticleName ORDER COUNT Dockets DESC TOP 1
--? How old is Dina Fox? => SELECT ? WHERE Employees.EmpName = {Dina Fox}
--? How many bathrooms does Rosemount have? => SELECT ? WHERE Accounts.TradingName = {Rosemount}
--? thread count of the King Sheet => SELECT ? WHERE Articles.ArticleName = {King Sheet}
--? Which van does Cal Ward drive? => SELECT ? WHERE Employees.EmpName = {Cal Ward}
