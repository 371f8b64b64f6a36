CREATE TABLE stations (station_id INTEGER PRIMARY KEY, call_sign TEXT, station_name TEXT, borough TEXT, year_opened INTEGER, engine_count INTEGER);
INSERT INTO stations VALUES (1,'A-21','Mill Lane','Camden',1932,3),(2,'E-34','Dockside','Newham',1988,2),(3,'H-12','Priory','Lambeth',2004,1),(4,'A-25','Heathgate','Camden',2015,2),(5,'G-40','Westway','Ealing',1971,4);
CREATE TABLE staff (staff_id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, gender TEXT, rank TEXT, hire_date DATE, base_pay INTEGER, overtime_pay INTEGER, station_id INTEGER REFERENCES stations(station_id));
INSERT INTO staff VALUES (1,'Dana','Okoye','F','captain','2006-04-01',52000,4000,1),(2,'Rhys','Cole','M','firefighter','2019-09-16',36000,6500,1),(3,'Ivan','Petrov','M','lieutenant','2012-01-09',44000,2100,2),(4,'Jo','Marsh','F','firefighter','2022-05-03',34000,900,3),(5,'Ali','Noor','M','captain','1999-11-22',55000,0,5);
CREATE TABLE divers (diver_id INTEGER PRIMARY KEY, staff_id INTEGER REFERENCES staff(staff_id), depth_limit_m INTEGER, certification_year INTEGER);
INSERT INTO divers VALUES (1,1,30,2010),(2,3,40,2016),(3,4,18,2023);
CREATE TABLE premises (premises_id INTEGER PRIMARY KEY, premises_name TEXT, premises_type TEXT, floors INTEGER, number_of_exits INTEGER);
INSERT INTO premises VALUES (1,'Alder Court','residential',12,3),(2,'Bolt Depot','industrial',2,6),(3,'Corn Exchange','commercial',4,5),(4,'Dove House','residential',3,1),(5,'Elm Arcade','commercial',1,2);
CREATE TABLE incidents (incident_id INTEGER PRIMARY KEY, commander_id INTEGER REFERENCES staff(staff_id), premises_id INTEGER REFERENCES premises(premises_id), incident_date DATE, cause TEXT, casualty_count INTEGER, response_minutes REAL, damage INTEGER, assisted_by TEXT);
INSERT INTO incidents VALUES (1,1,1,'2023-02-10','cooking',1,5.2,8000,'Dockside'),(2,3,2,'2023-07-04','electrical',0,7.9,120000,'Mill Lane'),(3,1,1,'2024-01-01','arson',4,4.1,64000,'Westway'),(4,5,3,'2024-10-19','electrical',2,6,30000,'Mill Lane'),(5,4,4,'2021-03-28','cooking',0,9.4,1500,'Coastguard');
--? Show the last name, rank and overtime pay of staff hired after 2010, ordered by base pay. => SELECT staff.last_name , staff.rank , staff.overtime_pay WHERE staff.hire_date > {2010} ORDER staff.base_pay ASC
--? call sign, borough, engine count and year opened for all stations => SELECT stations.call_sign , stations.borough , stations.engine_count , stations.year_opened
--? List the premises name, incident date and damage of electrical incidents from most to least damage. => SELECT premises.premises_name , incidents.incident_date , incidents.damage WHERE incidents.cause = {electrical} ORDER incidents.damage DESC
--? What are the first name, depth limit and certification year of each diver? => SELECT staff.first_name , divers.depth_limit_m , divers.certification_year
--? Find the type, floors and name of premises with under 4 exits. => SELECT premises.premises_type , premises.floors , premises.premises_name WHERE premises.number_of_exits < {4}
--? Give the station name, last name and hire date of the captains, sorted by last name descending. => SELECT stations.station_name , staff.last_name , staff.hire_date WHERE staff.rank = {captains} ORDER staff.last_name DESC
--? cause, date and response minutes for incidents assisted by Dockside => SELECT incidents.cause , incidents.incident_date , incidents.response_minutes WHERE incidents.assisted_by = {Dockside}
--? Can I see base pay, gender and rank for the Camden staff? => SELECT staff.base_pay , staff.gender , staff.rank WHERE stations.borough = {Camden}
--? What are the average base and overtime pay of firefighters? => SELECT AVG staff.base_pay , AVG staff.overtime_pay WHERE staff.rank = {firefighters}
--? For each cause, find the fastest, slowest and average response time since 2023. => SELECT incidents.cause , MIN incidents.response_minutes , MAX incidents.response_minutes , AVG incidents.response_minutes WHERE incidents.incident_date >= {2023}
--? total damage and casualties in 2024 => SELECT SUM incidents.damage , SUM incidents.casualty_count WHERE incidents.incident_date = {2024}
--? Show the maximum floors and number of exits for every premises type. => SELECT premises.premises_type , MAX premises.floors , MAX premises.number_of_exits
--? highest and lowest base pay among women => SELECT MAX staff.base_pay , MIN staff.base_pay WHERE staff.gender = {women}
--? For each station, report the number of incidents and the mean damage, counting only arson. => SELECT stations.station_name , COUNT incidents , AVG incidents.damage WHERE incidents.cause = {arson}
--? male captains hired in 2001 or before => SELECT staff.name WHERE staff.gender = {male} AND staff.rank = {captains} AND staff.hire_date <= {2001}
--? Which stations in Camden borough opened in 2015 or later? => SELECT stations.station_name WHERE stations.borough = {Camden} AND stations.year_opened >= {2015}
--? Find the call signs of stations opened before 1950 or after 2010. => SELECT stations.call_sign WHERE stations.year_opened < {1950} OR stations.year_opened > {2010}
--? How many residential cooking incidents caused at most 5000 in damage? => SELECT COUNT incidents WHERE premises.premises_type = {residential} AND incidents.cause = {cooking} AND incidents.damage <= {5000}
--? premises other than industrial ones with over 3 floors => SELECT premises.premises_name WHERE premises.premises_type != {industrial} AND premises.floors > {3}
--? List the last names of staff with base pay above 40000 who work at a station that is not in Ealing. => SELECT staff.last_name WHERE staff.base_pay > {40000} AND stations.borough != {Ealing}
--? Show female divers certified after 2015. => SELECT staff.name WHERE staff.gender = {female} AND divers.certification_year > {2015}
--? premises with at least two exits => SELECT premises.premises_name WHERE premises.number_of_exits >= {two}
--? premises with at least two incidents => SELECT premises.premises_name HAVING COUNT incidents >= {two}
--? Among incidents with more than 1 casualty, what is the most common cause? => SELECT incidents.cause WHERE incidents.casualty_count > {1} ORDER COUNT incidents DESC TOP 1
--? How many stations have exactly 2 engines? => SELECT COUNT stations WHERE stations.engine_count = {2}
--? Give me the names of the divers => SELECT staff.name WHERE divers
--? Find the average base pay of staff who are divers. => SELECT AVG staff.base_pay WHERE divers
--? Find the average base pay of all staff. => SELECT AVG staff.base_pay
--? How many premises have been hit by an incident? => SELECT COUNT premises WHERE incidents
--? which boroughs have divers => SELECT DISTINCT stations.borough WHERE divers
--? Show the rank and last name of those who have commanded some incident. => SELECT staff.rank , staff.last_name WHERE incidents
--? Which diver gets the most overtime pay? => SELECT staff.name WHERE divers ORDER staff.overtime_pay DESC TOP 1
--? Find the staff hired before any of the lieutenants were. => SELECT staff.name WHERE staff.hire_date < [ SELECT MIN staff.hire_date WHERE staff.rank = {lieutenants} ]
--? incidents with above average damage => SELECT incidents.incident_id WHERE incidents.damage > [ SELECT AVG incidents.damage ]
--? Which premises have more floors than exits? => SELECT premises.premises_name WHERE premises.floors > premises.number_of_exits
--? Show the name and borough of stations with more engines than Dockside. => SELECT stations.station_name , stations.borough WHERE stations.engine_count > [ SELECT stations.engine_count WHERE stations.station_name = {Dockside} ]
--? Which residential premises had more than 1 incident? => SELECT premises.premises_name WHERE premises.premises_type = {residential} HAVING COUNT incidents > {1}
--? Find the ranks held by at least 2 staff with an average base pay above 40000. => SELECT staff.rank HAVING COUNT staff >= {2} AND AVG staff.base_pay > {40000}
--? List the stations, leaving out those with at least two staff. => SELECT stations.station_name HAVING COUNT staff < {two}
--? Which causes did more than 50000 of total damage in 2023? => SELECT incidents.cause WHERE incidents.incident_date = {2023} HAVING SUM incidents.damage > {50000}
--? staff in order of hire date => SELECT staff.name ORDER staff.hire_date ASC
--? Order the stations by how many staff each has, biggest first. => SELECT stations.station_name ORDER COUNT staff DESC
--? Show the causes and their counts in decreasing order of count. => SELECT incidents.cause , COUNT incidents ORDER COUNT incidents DESC
--? premises from most floors to fewest => SELECT premises.premises_name ORDER premises.floors DESC
--? Mill Lane's incidents => SELECT incidents.incident_id WHERE stations.station_name = {Mill Lane}
--? how many incidents for Westway => SELECT COUNT incidents WHERE stations.station_name = {Westway}
--? What was Dockside's slowest response? => SELECT MAX incidents.response_minutes WHERE stations.station_name = {Dockside}
--? Which premises did A-21 attend? => SELECT premises.premises_name WHERE stations.call_sign = {A-21}
--? who was in charge at Bolt Depot => SELECT staff.name WHERE premises.premises_name = {Bolt Depot}
--? Which station dealt with Corn Exchange? => SELECT stations.station_name WHERE premises.premises_name = {Corn Exchange}
--? Mill Lane's costliest incident => SELECT incidents.incident_id WHERE stations.station_name = {Mill Lane} ORDER incidents.damage DESC TOP 1
--? how many divers at E-34 => SELECT COUNT divers WHERE stations.call_sign = {E-34}
--? Which station handled the most incidents? => SELECT stations.station_name ORDER COUNT incidents DESC TOP 1
--? Which borough has the highest total casualties? => SELECT stations.borough ORDER SUM incidents.casualty_count DESC TOP 1
--? Who commanded the most electrical fires? => SELECT staff.name WHERE incidents.cause = {electrical} ORDER COUNT incidents DESC TOP 1
--? Find the premises type with the greatest total damage. => SELECT premises.premises_type ORDER SUM incidents.damage DESC TOP 1
--? square footage of Alder Court => SELECT ? WHERE premises.premises_name = {Alder Court}
--? Who is the youngest captain? => SELECT staff.name WHERE staff.rank = {captain} ORDER ? DESC TOP 1
--? What make are the engines at Priory? => SELECT ? WHERE stations.station_name = {Priory}
--? How many residents does Dove House have? => SELECT ? WHERE premises.premises_name = {Dove House}
