CREATE TABLE vessel (id INTEGER PRIMARY KEY, call_sign TEXT, name TEXT, flag TEXT, launch_year INTEGER, berth_count INTEGER);
INSERT INTO vessel VALUES (1,'LGWS','Havdis','Norway',2003,24),(2,'TFNA','Saga','Iceland',1996,12),(3,'CFK2','Beluga Bay','Canada',2017,30),(4,'LMEL','Nordlys','Norway',2011,8),(5,'CSGP','Atlantida','Portugal',1988,2);
CREATE TABLE cruise (id INTEGER PRIMARY KEY, title TEXT, vessel_id INTEGER REFERENCES vessel(id), season TEXT, year INTEGER, planned_days INTEGER, sailed_days INTEGER, budget INTEGER);
INSERT INTO cruise VALUES (1,'Polar Edge',1,'summer',2019,30,34,420000),(2,'Deep Listen',2,'winter',2021,21,15,180000),(3,'Gulf Transect',3,'summer',2023,40,40,610000),(4,'Herring Run',1,'winter',2024,14,12,150000),(5,'Seamount',5,'spring',2009,10,11,60000);
CREATE TABLE whale (id INTEGER PRIMARY KEY, nickname TEXT, catalogue_code TEXT, species TEXT, sex TEXT, length_m REAL, mass_tonnes REAL, number_of_calves INTEGER);
INSERT INTO whale VALUES (1,'Salt','NA-036','humpback','female',14.5,33,6),(2,'Notch','NA-112','orca','male',8.1,5.4,0),(3,'Ivory','NA-250','fin','female',21,58,2),(4,'Comet','NA-301','humpback','male',13,29,0),(5,'Pebble','NA-417','minke','female',7.6,6,1);
CREATE TABLE tagged_whale (whale_id INTEGER PRIMARY KEY REFERENCES whale(id), tag_type TEXT, battery_days INTEGER);
INSERT INTO tagged_whale VALUES (1,'satellite',200),(2,'acoustic',30),(3,'satellite',150);
CREATE TABLE sighting (id INTEGER PRIMARY KEY, cruise_id INTEGER REFERENCES cruise(id), whale_id INTEGER REFERENCES whale(id), seen_on DATE, behaviour TEXT, distance_m INTEGER, minutes_observed INTEGER, photo_count INTEGER, confirmed_by TEXT);
INSERT INTO sighting VALUES (1,1,1,'2019-07-08','feeding',150,45,80,'Saga'),(2,2,2,'2021-01-19','travelling',400,10,1,'Havdis'),(3,3,1,'2023-08-02','breaching',90,25,120,'Nordlys'),(4,4,4,'2024-01-11','feeding',220,60,34,'Shore station'),(5,3,3,'2023-08-15','resting',700,5,0,'Havdis');
--? Show the nickname, species, mass and length of female whales, sorted by catalogue code. => SELECT whale.nickname , whale.species , whale.mass_tonnes , whale.length_m WHERE whale.sex = {female} ORDER whale.catalogue_code ASC
--? List the title, sailed days and vessel name of summer cruises. => SELECT cruise.title , cruise.sailed_days , vessel.name WHERE cruise.season = {summer}
--? flag, call sign and launch year of the ships, most berths first => SELECT vessel.flag , vessel.call_sign , vessel.launch_year ORDER vessel.berth_count DESC
--? What are the date, behaviour and whale nickname for sightings closer than 300 m, in date order? => SELECT sighting.seen_on , sighting.behaviour , whale.nickname WHERE sighting.distance_m < {300} ORDER sighting.seen_on ASC
--? tag type, battery days and catalogue code of tagged whales => SELECT tagged_whale.tag_type , tagged_whale.battery_days , whale.catalogue_code
--? Find the year, planned days, season and title of cruises with a budget above 100000. => SELECT cruise.year , cruise.planned_days , cruise.season , cruise.title WHERE cruise.budget > {100000}
--? Give the behaviour, distance and photo count of the sightings confirmed by Havdis. => SELECT sighting.behaviour , sighting.distance_m , sighting.photo_count WHERE sighting.confirmed_by = {Havdis}
--? Return the vessel flag, cruise title and budget in descending order of budget. => SELECT vessel.flag , cruise.title , cruise.budget ORDER cruise.budget DESC
--? average length and mass of humpbacks => SELECT AVG whale.length_m , AVG whale.mass_tonnes WHERE whale.species = {humpbacks}
--? For each behaviour, give the minimum, average and maximum distance of sightings after 2020. => SELECT sighting.behaviour , MIN sighting.distance_m , AVG sighting.distance_m , MAX sighting.distance_m WHERE sighting.seen_on > {2020}
--? Find the total planned and sailed days of winter cruises. => SELECT SUM cruise.planned_days , SUM cruise.sailed_days WHERE cruise.season = {winter}
--? biggest and smallest budget per vessel => SELECT vessel.name , MAX cruise.budget , MIN cruise.budget
--? What are the highest photo count and minutes observed for feeding sightings? => SELECT MAX sighting.photo_count , MAX sighting.minutes_observed WHERE sighting.behaviour = {feeding}
--? Show for each species the number of female whales and their total calves. => SELECT whale.species , COUNT whale , SUM whale.number_of_calves WHERE whale.sex = {female}
--? Norwegian ships launched in 2005 or before => SELECT vessel.name WHERE vessel.flag = {Norwegian} AND vessel.launch_year <= {2005}
--? Find the titles of cruises before 2010 or after 2022. => SELECT cruise.title WHERE cruise.year < {2010} OR cruise.year > {2022}
--? male humpback whales at most 14 m long => SELECT whale.nickname WHERE whale.sex = {male} AND whale.species = {humpback} AND whale.length_m <= {14}
--? Which cruises ran in 2015 or later, but not in winter? => SELECT cruise.title WHERE cruise.year >= {2015} AND cruise.season != {winter}
--? Count the whales of a species other than orca that weigh under 30 tonnes. => SELECT COUNT whale WHERE whale.species != {orca} AND whale.mass_tonnes < {30}
--? Show the dates of summer season sightings of fin whales more than 500 m away. => SELECT sighting.seen_on WHERE cruise.season = {summer} AND whale.species = {fin} AND sighting.distance_m > {500}
--? females with a satellite tag lasting at least 180 days => SELECT whale.nickname WHERE whale.sex = {females} AND tagged_whale.tag_type = {satellite} AND tagged_whale.battery_days >= {180}
--? Which whales have had at least 2 calves? => SELECT whale.nickname WHERE whale.number_of_calves >= {2}
--? Which whales have had at least 2 sightings? => SELECT whale.nickname HAVING COUNT sighting >= {2}
--? Find the most common behaviour among sightings with more than 1 photo. => SELECT sighting.behaviour WHERE sighting.photo_count > {1} ORDER COUNT sighting DESC TOP 1
--? vessels with over 10 berths => SELECT vessel.name WHERE vessel.berth_count > {10}
--? nicknames of the tagged whales => SELECT whale.nickname WHERE tagged_whale
--? nicknames of all the whales => SELECT whale.nickname
--? What is the mean mass of tagged whales? => SELECT AVG whale.mass_tonnes WHERE tagged_whale
--? How many species were ever sighted? => SELECT COUNT whale.species WHERE sighting
--? Show the name and flag of vessels that have made some cruise. => SELECT vessel.name , vessel.flag WHERE cruise
--? Find the total budget of the cruises that had a sighting. => SELECT SUM cruise.budget WHERE sighting
--? how many ships have been used on a cruise => SELECT COUNT vessel WHERE cruise
--? Which cruises sailed fewer days than planned? => SELECT cruise.title WHERE cruise.sailed_days < cruise.planned_days
--? whales heavier than Comet => SELECT whale.nickname WHERE whale.mass_tonnes > [ SELECT whale.mass_tonnes WHERE whale.nickname = {Comet} ]
--? Find the vessels launched before every vessel from Norway. => SELECT vessel.name WHERE vessel.launch_year < [ SELECT MIN vessel.launch_year WHERE vessel.flag = {Norway} ]
--? Show the title and year of cruises with a lower budget than the average. => SELECT cruise.title , cruise.year WHERE cruise.budget < [ SELECT AVG cruise.budget ]
--? Which vessels made at least two cruises after 2015? => SELECT vessel.name WHERE cruise.year > {2015} HAVING COUNT cruise >= {two}
--? Find the seasons with more than 1 cruise and an average budget over 200000. => SELECT cruise.season HAVING COUNT cruise > {1} AND AVG cruise.budget > {200000}
--? all cruises except those with at least two sightings => SELECT cruise.title HAVING COUNT sighting < {two}
--? List the species whose female whales average more than 10 m in length. => SELECT whale.species WHERE whale.sex = {female} HAVING AVG whale.length_m > {10}
--? whales heaviest to lightest => SELECT whale.nickname ORDER whale.mass_tonnes DESC
--? Sort the cruises by how many sightings each had, most first. => SELECT cruise.title ORDER COUNT sighting DESC
--? Show each flag with its number of vessels in increasing order of the count. => SELECT vessel.flag , COUNT vessel ORDER COUNT vessel ASC
--? cruises in chronological order => SELECT cruise.title ORDER cruise.year ASC
--? sightings by Havdis => SELECT sighting.id WHERE vessel.name = {Havdis}
--? How many sightings did Saga make? => SELECT COUNT sighting WHERE vessel.name = {Saga}
--? How many sightings were confirmed by Saga? => SELECT COUNT sighting WHERE sighting.confirmed_by = {Saga}
--? date of Havdis's longest sighting => SELECT sighting.seen_on WHERE vessel.name = {Havdis} ORDER sighting.minutes_observed DESC TOP 1
--? Which ships have seen NA-036? => SELECT vessel.name WHERE whale.catalogue_code = {NA-036}
--? whales spotted from CFK2 => SELECT whale.nickname WHERE vessel.call_sign = {CFK2}
--? What species did Deep Listen find? => SELECT whale.species WHERE cruise.title = {Deep Listen}
--? on which cruise was Ivory seen => SELECT cruise.title WHERE whale.nickname = {Ivory}
--? Which vessel has the most sightings? => SELECT vessel.name ORDER COUNT sighting DESC TOP 1
--? Which whale has the most photos in total? => SELECT whale.nickname ORDER SUM sighting.photo_count DESC TOP 1
--? Find the flag whose vessels sailed the most days altogether. => SELECT vessel.flag ORDER SUM cruise.sailed_days DESC TOP 1
--? most often sighted species => SELECT whale.species ORDER COUNT sighting DESC TOP 1
--? What does Notch eat? => SELECT ? WHERE whale.nickname = {Notch}
--? Which whale is the oldest? => SELECT whale.nickname ORDER ? DESC TOP 1
--? Who captains Nordlys? => SELECT ? WHERE vessel.name = {Nordlys}
--? How deep can Salt dive? => SELECT ? WHERE whale.nickname = {Salt}
