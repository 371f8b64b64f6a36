CREATE TABLE Region (RegionID INTEGER PRIMARY KEY, IsoCode TEXT, RegionName TEXT, Country TEXT, Population INTEGER, VolcanoCount INTEGER);
INSERT INTO Region VALUES (1,'IT-65','Abruzzo','Italy',1270000,0),(2,'IT-82','Sicily','Italy',4800000,4),(3,'CL-BI','Biobio','Chile',1600000,3),(4,'JP-04','Miyagi','Japan',2300000,2),(5,'GR-M','Crete','Greece',620000,0);
CREATE TABLE Fault (FaultID INTEGER PRIMARY KEY, FaultName TEXT, RegionID INTEGER REFERENCES Region(RegionID), Mechanism TEXT, LengthKm INTEGER, YearMapped INTEGER);
INSERT INTO Fault VALUES (1,'Paganica',1,'normal',19,1992),(2,'Pernicana',2,'transform',18,1981),(3,'Santa Maria',3,'thrust',60,2006),(4,'Nagamachi',4,'thrust',40,1975),(5,'Ierapetra',5,'normal',25,2012);
CREATE TABLE Event (EventID INTEGER PRIMARY KEY, FaultID INTEGER REFERENCES Fault(FaultID), Year INTEGER, LocalMagnitude REAL, MomentMagnitude REAL, Depth REAL, DurationSec INTEGER, NumberOfAftershocks INTEGER, FeltIn TEXT);
INSERT INTO Event VALUES (1,1,2009,5.9,6.3,9,23,250,'Lazio'),(2,2,2002,4.4,4.2,2,8,12,'Crete'),(3,3,2010,7.1,7.4,30,90,400,'Maule'),(4,5,2021,6,6.1,12,20,1,'Sicily'),(5,1,1998,3.8,3.7,11,5,0,'Abruzzo');
CREATE TABLE Tsunami (TsunamiID INTEGER PRIMARY KEY, EventID INTEGER REFERENCES Event(EventID), WaveHeight REAL, WarningLevel TEXT);
INSERT INTO Tsunami VALUES (1,3,8.5,'red'),(2,4,0.3,'yellow');
CREATE TABLE Seismometer (SeismometerID INTEGER PRIMARY KEY, StationCode TEXT, RegionID INTEGER REFERENCES Region(RegionID), Maker TEXT, Elevation INTEGER, InstallYear INTEGER, ChannelCount INTEGER);
INSERT INTO Seismometer VALUES (1,'AQU',1,'Streckeisen',710,1988,3),(2,'ETN',2,'Guralp',1900,2003,6),(3,'CCP',3,'Nanometrics',40,2011,3),(4,'SND',4,'Guralp',120,2016,1),(5,'PLM',2,'Guralp',65,2019,3);
--? Show the year, moment magnitude and depth of events lasting more than 10 seconds, ordered by local magnitude. => SELECT Event.Year , Event.MomentMagnitude , Event.Depth WHERE Event.DurationSec > {10} ORDER Event.LocalMagnitude ASC
--? List the fault name, mechanism, length and region name of each fault. => SELECT Fault.FaultName , Fault.Mechanism , Fault.LengthKm , Region.RegionName
--? station code, elevation and install year of Guralp seismometers => SELECT Seismometer.StationCode , Seismometer.Elevation , Seismometer.InstallYear WHERE Seismometer.Maker = {Guralp}
--? What are the ISO code, population and name of Italian regions, most populous first? => SELECT Region.IsoCode , Region.Population , Region.RegionName WHERE Region.Country = {Italian} ORDER Region.Population DESC
--? Give the wave height, warning level and event year for each tsunami. => SELECT Tsunami.WaveHeight , Tsunami.WarningLevel , Event.Year
--? For events on thrust faults, return the local magnitude, duration and fault name in order of year. => SELECT Event.LocalMagnitude , Event.DurationSec , Fault.FaultName WHERE Fault.Mechanism = {thrust} ORDER Event.Year ASC
--? depth, year and aftershocks of quakes felt in Sicily => SELECT Event.Depth , Event.Year , Event.NumberOfAftershocks WHERE Event.FeltIn = {Sicily}
--? Find the maker, channel count, station code and country of seismometers above 100 m elevation. => SELECT Seismometer.Maker , Seismometer.ChannelCount , Seismometer.StationCode , Region.Country WHERE Seismometer.Elevation > {100}
--? the average, lowest and highest depth of events => SELECT AVG Event.Depth , MIN Event.Depth , MAX Event.Depth
--? What are the maximum local and moment magnitudes after 2005? => SELECT MAX Event.LocalMagnitude , MAX Event.MomentMagnitude WHERE Event.Year > {2005}
--? For each mechanism, give the mean depth and duration of events from 2000 on. => SELECT Fault.Mechanism , AVG Event.Depth , AVG Event.DurationSec WHERE Event.Year >= {2000}
--? total population and volcano count by country => SELECT Region.Country , SUM Region.Population , SUM Region.VolcanoCount
--? Find the total and average length of normal faults. => SELECT SUM Fault.LengthKm , AVG Fault.LengthKm WHERE Fault.Mechanism = {normal}
--? Show for each maker the minimum and maximum elevation of seismometers installed after 2000. => SELECT Seismometer.Maker , MIN Seismometer.Elevation , MAX Seismometer.Elevation WHERE Seismometer.InstallYear > {2000}
--? normal Italian faults mapped in 2001 or before => SELECT Fault.FaultName WHERE Fault.Mechanism = {normal} AND Region.Country = {Italian} AND Fault.YearMapped <= {2001}
--? How many events happened before 2000 or after 2010? => SELECT COUNT Event WHERE Event.Year < {2000} OR Event.Year > {2010}
--? Find regions with over 1000000 people but not in Italy. => SELECT Region.RegionName WHERE Region.Population > {1000000} AND Region.Country != {Italy}
--? Which Guralp seismometers were installed in 2015 or later at an elevation of at most 100? => SELECT Seismometer.StationCode WHERE Seismometer.Maker = {Guralp} AND Seismometer.InstallYear >= {2015} AND Seismometer.Elevation <= {100}
--? faults other than thrust ones longer than 18 km => SELECT Fault.FaultName WHERE Fault.Mechanism != {thrust} AND Fault.LengthKm > {18}
--? Show the years of events in the Abruzzo region with a moment magnitude of at least 6. => SELECT Event.Year WHERE Region.RegionName = {Abruzzo} AND Event.MomentMagnitude >= {6}
--? Count the red level tsunamis in Chile with waves higher than 5 m. => SELECT COUNT Tsunami WHERE Tsunami.WarningLevel = {red} AND Region.Country = {Chile} AND Tsunami.WaveHeight > {5}
--? Which regions have 2 or more volcanoes? => SELECT Region.RegionName WHERE Region.VolcanoCount >= {2}
--? Which regions have 2 or more seismometers? => SELECT Region.RegionName HAVING COUNT Seismometer >= {2}
--? count events with at least 1 aftershock => SELECT COUNT Event WHERE Event.NumberOfAftershocks >= {1}
--? What is the most common maker of the seismometers with more than 1 channel? => SELECT Seismometer.Maker WHERE Seismometer.ChannelCount > {1} ORDER COUNT Seismometer DESC TOP 1
--? How many regions are affected by events? => SELECT COUNT Region WHERE Event
--? How many regions are there? => SELECT COUNT Region
--? Find the average depth of the events that produced a tsunami. => SELECT AVG Event.Depth WHERE Tsunami
--? faults that ever had an event => SELECT Fault.FaultName WHERE Event
--? Show the year and local magnitude of tsunami events. => SELECT Event.Year , Event.LocalMagnitude WHERE Tsunami
--? What is the total population of regions that have some seismometer? => SELECT SUM Region.Population WHERE Seismometer
--? which countries have had a tsunami => SELECT DISTINCT Region.Country WHERE Tsunami
--? List the years of events whose local magnitude exceeds their moment magnitude. => SELECT Event.Year WHERE Event.LocalMagnitude > Event.MomentMagnitude
--? faults longer than Paganica => SELECT Fault.FaultName WHERE Fault.LengthKm > [ SELECT Fault.LengthKm WHERE Fault.FaultName = {Paganica} ]
--? Find the station codes of seismometers installed before every Guralp one. => SELECT Seismometer.StationCode WHERE Seismometer.InstallYear < [ SELECT MIN Seismometer.InstallYear WHERE Seismometer.Maker = {Guralp} ]
--? how many quakes were deeper than average => SELECT COUNT Event WHERE Event.Depth > [ SELECT AVG Event.Depth ]
--? Which normal faults have at least two events? => SELECT Fault.FaultName WHERE Fault.Mechanism = {normal} HAVING COUNT Event >= {two}
--? Find the mechanisms with more than 1 fault and a total length of over 50 km. => SELECT Fault.Mechanism HAVING COUNT Fault > {1} AND SUM Fault.LengthKm > {50}
--? all regions except those with at least 2 faults => SELECT Region.RegionName HAVING COUNT Fault < {2}
--? Using events after 2000 only, show the faults whose average depth is under 10. => SELECT Fault.FaultName WHERE Event.Year > {2000} HAVING AVG Event.Depth < {10}
--? faults shortest to longest => SELECT Fault.FaultName ORDER Fault.LengthKm ASC
--? List the regions sorted by the number of seismometers in each, descending. => SELECT Region.RegionName ORDER COUNT Seismometer DESC
--? makers and their number of seismometers, fewest first => SELECT Seismometer.Maker , COUNT Seismometer ORDER COUNT Seismometer ASC
--? Give the station codes from the newest installation to the oldest. => SELECT Seismometer.StationCode ORDER Seismometer.InstallYear DESC
--? Sicily's events => SELECT Event.EventID WHERE Region.RegionName = {Sicily}
--? how many quakes has Crete had => SELECT COUNT Event WHERE Region.RegionName = {Crete}
--? how many quakes were felt in Crete => SELECT COUNT Event WHERE Event.FeltIn = {Crete}
--? What year was Abruzzo's longest event? => SELECT Event.Year WHERE Region.RegionName = {Abruzzo} ORDER Event.DurationSec DESC TOP 1
--? wave heights in CL-BI => SELECT Tsunami.WaveHeight WHERE Region.IsoCode = {CL-BI}
--? What country is ETN in? => SELECT Region.Country WHERE Seismometer.StationCode = {ETN}
--? number of events in IT-65 => SELECT COUNT Event WHERE Region.IsoCode = {IT-65}
--? What warning level did the Ierapetra tsunami get? => SELECT Tsunami.WarningLevel WHERE Fault.FaultName = {Ierapetra}
--? Which country gets the most quakes? => SELECT Region.Country ORDER COUNT Event DESC TOP 1
--? Find the region with the highest total number of aftershocks. => SELECT Region.RegionName ORDER SUM Event.NumberOfAftershocks DESC TOP 1
--? which fault caused the most tsunamis => SELECT Fault.FaultName ORDER COUNT Tsunami DESC TOP 1
--? Which country has the greatest combined fault length? => SELECT Region.Country ORDER SUM Fault.LengthKm DESC TOP 1
--? How many people died in event 3? => SELECT ? WHERE Event.EventID = {3}
--? How wide is the Nagamachi fault? => SELECT ? WHERE Fault.FaultName = {Nagamachi}
--? names of the volcanoes in Miyagi => SELECT ? WHERE Region.RegionName = {Miyagi}
--? When will the next quake hit Sicily? => ?
