CREATE TABLE Perfumer (PerfumerNo INTEGER PRIMARY KEY, Name TEXT, Nationality TEXT, BirthYear INTEGER, PrizeCount INTEGER);
CREATE TABLE Freelancer (PerfumerNo INTEGER PRIMARY KEY REFERENCES Perfumer(PerfumerNo), Agency TEXT, Retainer REAL);
CREATE TABLE Scent (ScentNo INTEGER PRIMARY KEY, ScentName TEXT, Family TEXT, PerfumerNo INTEGER REFERENCES Perfumer(PerfumerNo));
CREATE TABLE Candle (CandleNo INTEGER PRIMARY KEY, Sku TEXT, CandleName TEXT, ScentNo INTEGER REFERENCES Scent(ScentNo), Wax TEXT, BurnHours INTEGER, WickCount INTEGER, Price REAL, Year INTEGER, CreditedTo TEXT);
CREATE TABLE Shipment (ShipmentNo INTEGER PRIMARY KEY, Stockist TEXT, Territory TEXT, PackedDate DATE, ArrivalDate DATE, DeclaredValue REAL, InsuredValue REAL);
CREATE TABLE ShipmentLine (ShipmentNo INTEGER REFERENCES Shipment(ShipmentNo), CandleNo INTEGER REFERENCES Candle(CandleNo), Cases INTEGER, CasePrice REAL);
INSERT INTO Perfumer VALUES (1,'Odile Faure','France',1966,4),(2,'Enzo Gallo','Italy',1981,1),(3,'Maya Singh','India',1992,0),(4,'Yves Morel','France',1975,2),(5,'Tove Dahl','Denmark',1988,0);
INSERT INTO Freelancer VALUES (2,'Nez',1200),(3,'Sillage',700),(4,'Nez',1800);
INSERT INTO Scent VALUES (1,'Cedar Smoke','woody',1),(2,'Bergamot','citrus',2),(3,'Jasmine','floral',3),(4,'Peony','floral',1),(5,'Oakmoss','woody',4);
INSERT INTO Candle VALUES (1,'CN-204','Hearth',1,'beeswax',60,3,42,2008,'Yves Morel'),(2,'CN-118','Riviera',2,'soy',35,1,22,2015,'Odile Faure'),(3,'CN-350','Moonflower',3,'soy',45,2,28,2022,'Enzo Gallo'),(4,'CN-077','Blush',4,'paraffin',20,1,12,2001,'Maya Singh'),(5,'CN-290','Bonfire',1,'rapeseed',80,4,55,2019,'Tove Dahl');
INSERT INTO Shipment VALUES (1,'Hygge Home','Nordic','2024-02-05','2024-02-12',2400,2400),(2,'Glow','Iberia','2024-10-01',NULL,900,700),(3,'Hygge Home','Nordic','2023-09-14','2023-09-22',3100,3500),(4,'Maison Lune','Benelux','2022-11-03','2022-11-06',1500,1000),(5,'Ember','Benelux','2024-05-20','2024-05-23',600,600);
INSERT INTO ShipmentLine VALUES (1,1,10,150),(1,2,12,75),(2,3,9,100),(3,1,20,155),(4,4,30,50);
--? Show the candle name, wax and burn hours of candles introduced after 2005, highest price first. => SELECT Candle.CandleName , Candle.Wax , Candle.BurnHours WHERE Candle.Year > {2005} ORDER Candle.Price DESC
--? For each floral candle, give the sku, the scent name, the price and the year. => SELECT Candle.Sku , Scent.ScentName , Candle.Price , Candle.Year WHERE Scent.Family = {floral}
--? Find the stockist, arrival date and insured value of Benelux shipments, in order of packed date. => SELECT Shipment.Stockist , Shipment.ArrivalDate , Shipment.InsuredValue WHERE Shipment.Territory = {Benelux} ORDER Shipment.PackedDate ASC
--? List the declared value, territory and packed date for shipments insured for at least 1000. => SELECT Shipment.DeclaredValue , Shipment.Territory , Shipment.PackedDate WHERE Shipment.InsuredValue >= {1000}
--? perfumer name, nationality, prize count, youngest first => SELECT Perfumer.Name , Perfumer.Nationality , Perfumer.PrizeCount ORDER Perfumer.BirthYear DESC
--? What are the retainer, name and birth year of the freelancers at Nez? => SELECT Freelancer.Retainer , Perfumer.Name , Perfumer.BirthYear WHERE Freelancer.Agency = {Nez}
--? scent name, family and perfumer, sorted by family => SELECT Scent.ScentName , Scent.Family , Perfumer.Name ORDER Scent.Family ASC
--? Give the case price, cases and candle name of lines with more than 9 cases. => SELECT ShipmentLine.CasePrice , ShipmentLine.Cases , Candle.CandleName WHERE ShipmentLine.Cases > {9}
--? Find the maximum burn hours and price of soy candles. => SELECT MAX Candle.BurnHours , MAX Candle.Price WHERE Candle.Wax = {soy}
--? For each territory, show the average declared and insured value of shipments packed in 2023 or later. => SELECT Shipment.Territory , AVG Shipment.DeclaredValue , AVG Shipment.InsuredValue WHERE Shipment.PackedDate >= {2023}
--? min, mean and max price per scent family => SELECT Scent.Family , MIN Candle.Price , AVG Candle.Price , MAX Candle.Price
--? What are the total and the highest retainer of French freelancers? => SELECT SUM Freelancer.Retainer , MAX Freelancer.Retainer WHERE Perfumer.Nationality = {French}
--? lowest cases and case price on Hearth lines => SELECT MIN ShipmentLine.Cases , MIN ShipmentLine.CasePrice WHERE Candle.CandleName = {Hearth}
--? For each wax, count the candles under 50 in price and give their average burn hours. => SELECT Candle.Wax , COUNT Candle , AVG Candle.BurnHours WHERE Candle.Price < {50}
--? floral soy candles for at most 30 => SELECT Candle.CandleName WHERE Scent.Family = {floral} AND Candle.Wax = {soy} AND Candle.Price <= {30}
--? Which French perfumers were born in 1970 or before? => SELECT Perfumer.Name WHERE Perfumer.Nationality = {French} AND Perfumer.BirthYear <= {1970}
--? Show the skus of candles from before 2005 or after 2020. => SELECT Candle.Sku WHERE Candle.Year < {2005} OR Candle.Year > {2020}
--? Find the candles from 2015 or later that burn over 30 hours and use a wax other than rapeseed. => SELECT Candle.CandleName WHERE Candle.Year >= {2015} AND Candle.BurnHours > {30} AND Candle.Wax != {rapeseed}
--? shipments packed in 2024 but not for the Nordic territory => SELECT Shipment.ShipmentNo WHERE Shipment.PackedDate = {2024} AND Shipment.Territory != {Nordic}
--? How many Iberia shipments declared above 500 have not arrived? => SELECT COUNT Shipment WHERE Shipment.Territory = {Iberia} AND Shipment.DeclaredValue > {500} AND Shipment.ArrivalDate MISSING
--? woody family scents by someone other than Yves Morel => SELECT Scent.ScentName WHERE Scent.Family = {woody} AND Perfumer.Name != {Yves Morel}
--? List the perfumers with more than 1 prize. => SELECT Perfumer.Name WHERE Perfumer.PrizeCount > {1}
--? List the perfumers with more than 1 scent. => SELECT Perfumer.Name HAVING COUNT Scent > {1}
--? commonest wax among candles with at least 2 wicks => SELECT Candle.Wax WHERE Candle.WickCount >= {2} ORDER COUNT Candle DESC TOP 1
--? candles in at least 2 shipments => SELECT Candle.CandleName HAVING COUNT Shipment >= {2}
--? Who are our freelancers? => SELECT Perfumer.Name WHERE Freelancer
--? Who are our perfumers? => SELECT Perfumer.Name
--? Find the average prize count of the freelancers. => SELECT AVG Perfumer.PrizeCount WHERE Freelancer
--? How many waxes are used by candles that were ever shipped? => SELECT COUNT Candle.Wax WHERE ShipmentLine
--? Show the name and family of scents used in some candle. => SELECT Scent.ScentName , Scent.Family WHERE Candle
--? scents made by freelancers => SELECT Scent.ScentName WHERE Freelancer
--? Count the perfumers that have a scent. => SELECT COUNT Perfumer WHERE Scent
--? Find the stockists of shipments whose insured value is less than the declared value. => SELECT Shipment.Stockist WHERE Shipment.InsuredValue < Shipment.DeclaredValue
--? Who was born after every perfumer from France? => SELECT Perfumer.Name WHERE Perfumer.BirthYear > [ SELECT MAX Perfumer.BirthYear WHERE Perfumer.Nationality = {France} ]
--? what burns longer than CN-350 => SELECT Candle.CandleName WHERE Candle.BurnHours > [ SELECT Candle.BurnHours WHERE Candle.Sku = {CN-350} ]
--? Give the sku and wax of candles priced below the average. => SELECT Candle.Sku , Candle.Wax WHERE Candle.Price < [ SELECT AVG Candle.Price ]
--? Which stockists had at least two shipments packed after 2022? => SELECT Shipment.Stockist WHERE Shipment.PackedDate > {2022} HAVING COUNT Shipment >= {two}
--? Find the scent families with a minimum price above 20 and average burn hours above 50. => SELECT Scent.Family HAVING MIN Candle.Price > {20} AND AVG Candle.BurnHours > {50}
--? Show every scent except the ones in at least two candles. => SELECT Scent.ScentName EXCEPT SELECT Scent.ScentName HAVING COUNT Candle >= {two}
--? candles with over 25 cases in total sent to Nordic => SELECT Candle.CandleName WHERE Shipment.Territory = {Nordic} HAVING SUM ShipmentLine.Cases > {25}
--? perfumers eldest to youngest => SELECT Perfumer.Name ORDER Perfumer.BirthYear ASC
--? Order the scents by how many candles each has, descending. => SELECT Scent.ScentName ORDER COUNT Candle DESC
--? Show the territories with their shipment counts, sorted from busiest to quietest. => SELECT Shipment.Territory , COUNT Shipment ORDER COUNT Shipment DESC
--? candles by burn time, shortest first => SELECT Candle.CandleName ORDER Candle.BurnHours ASC
--? candles by Odile Faure => SELECT Candle.CandleName WHERE Perfumer.Name = {Odile Faure}
--? candles credited to Odile Faure => SELECT Candle.CandleName WHERE Candle.CreditedTo = {Odile Faure}
--? Enzo Gallo's longest burning candle => SELECT Candle.CandleName WHERE Perfumer.Name = {Enzo Gallo} ORDER Candle.BurnHours DESC TOP 1
--? How many candles are Maya Singh's? => SELECT COUNT Candle WHERE Perfumer.Name = {Maya Singh}
--? Who is the perfumer behind CN-290? => SELECT Perfumer.Name WHERE Candle.Sku = {CN-290}
--? who stocks CN-118 => SELECT Shipment.Stockist WHERE Candle.Sku = {CN-118}
--? What scents went to Maison Lune? => SELECT Scent.ScentName WHERE Shipment.Stockist = {Maison Lune}
--? cases of Cedar Smoke shipped in all => SELECT SUM ShipmentLine.Cases WHERE Scent.ScentName = {Cedar Smoke}
--? Whose scents sell the most cases? => SELECT Perfumer.Name ORDER SUM ShipmentLine.Cases DESC TOP 1
--? Which perfumer has the most candles? => SELECT Perfumer.Name ORDER COUNT Candle DESC TOP 1
--? top candle by revenue => SELECT Candle.CandleName ORDER SUM ShipmentLine.Cases * ShipmentLine.CasePrice DESC TOP 1
--? Find the stockist that took the fewest cases overall. => SELECT Shipment.Stockist ORDER SUM ShipmentLine.Cases ASC TOP 1
--? How tall is Bonfire? => SELECT ? WHERE Candle.CandleName = {Bonfire}
--? Which prize did Enzo Gallo win? => SELECT ? WHERE Perfumer.Name = {Enzo Gallo}
--? which courier took shipment 4 => SELECT ? WHERE Shipment.ShipmentNo = {4}
--? Show the heaviest Nordic shipment. => SELECT Shipment.ShipmentNo WHERE Shipment.Territory = {Nordic} ORDER ? DESC TOP 1
