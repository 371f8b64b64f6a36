CREATE TABLE routes (route_id INTEGER PRIMARY KEY, route_code TEXT, route_name TEXT, class TEXT, speed_limit INTEGER);
INSERT INTO routes VALUES (1,'I-84','Columbia Highway','interstate',65),(2,'US-26','Sunset Highway','federal',55),(3,'OR-47','Nehalem Road','state',45),(4,'I-5','Pacific Highway','interstate',70),(5,'OR-99','Old Valley Road','state',35);
CREATE TABLE bridges (bridge_id INTEGER PRIMARY KEY, bridge_name TEXT, route_id INTEGER REFERENCES routes(route_id), county TEXT, material TEXT, year_opened INTEGER, length_ft INTEGER, width_ft INTEGER, lane_count INTEGER, designed_by TEXT);
INSERT INTO bridges VALUES (1,'Sandy Crossing',1,'Multnomah','steel',1959,840,60,4,'Carl Webb'),(2,'Quartz Creek',2,'Clatsop','steel',1939,835,30,2,'Statewide Design'),(3,'Mist Span',3,'Clatsop','timber',2003,120,18,1,'Lena Ortiz'),(4,'Boone',4,'Clackamas','concrete',1954,1110,116,6,'Carl Webb'),(5,'Eagle Viaduct',1,'Wasco','concrete',2016,460,64,4,'Amy Chu');
CREATE TABLE toll_bridges (bridge_id INTEGER PRIMARY KEY REFERENCES bridges(bridge_id), car_toll REAL, truck_toll REAL);
INSERT INTO toll_bridges VALUES (1,2,8),(4,3.5,12),(5,1.5,6);
CREATE TABLE engineers (engineer_id INTEGER PRIMARY KEY, engineer_name TEXT, grade TEXT, office TEXT, start_date DATE);
INSERT INTO engineers VALUES (1,'Lena Ortiz','senior','Salem','1998-06-01'),(2,'Carl Webb','principal','Portland','1985-02-11'),(3,'Amy Chu','senior','Portland','2010-08-23'),(4,'Dev Rao','junior','Bend','2022-01-10'),(5,'Tia Moss','junior','Salem','2020-04-06');
CREATE TABLE inspections (inspection_id INTEGER PRIMARY KEY, bridge_id INTEGER REFERENCES bridges(bridge_id), engineer_id INTEGER REFERENCES engineers(engineer_id), inspected_on DATE, method TEXT, deck_rating INTEGER, pier_rating INTEGER, number_of_defects INTEGER, hours REAL);
INSERT INTO inspections VALUES (1,1,1,'2022-05-04','visual',6,7,3,5),(2,1,3,'2024-05-09','drone',5,7,6,2.5),(3,2,2,'2023-09-14','rope',4,3,11,14),(4,4,1,'2024-02-27','underwater',7,5,1,9),(5,5,4,'2021-10-01','visual',9,9,0,3);
--? Show the name, width, material and year opened of bridges in Clatsop, longest first. => SELECT bridges.bridge_name , bridges.width_ft , bridges.material , bridges.year_opened WHERE bridges.county = {Clatsop} ORDER bridges.length_ft DESC
--? List the method, pier rating and bridge name of inspections done in 2024. => SELECT inspections.method , inspections.pier_rating , bridges.bridge_name WHERE inspections.inspected_on = {2024}
--? truck toll, county and name of each toll bridge => SELECT toll_bridges.truck_toll , bridges.county , bridges.bridge_name
--? What are the route name, class and route code of routes with a speed limit over 50? Sort by route code. => SELECT routes.route_name , routes.class , routes.route_code WHERE routes.speed_limit > {50} ORDER routes.route_code ASC
--? office, grade and name of engineers by start date => SELECT engineers.office , engineers.grade , engineers.engineer_name ORDER engineers.start_date ASC
--? Find the engineer name, inspection date, deck rating and hours for visual inspections. => SELECT engineers.engineer_name , inspections.inspected_on , inspections.deck_rating , inspections.hours WHERE inspections.method = {visual}
--? name, county and length of bridges designed by Carl Webb => SELECT bridges.bridge_name , bridges.county , bridges.length_ft WHERE bridges.designed_by = {Carl Webb}
--? Give the route code, bridge name and lane count of steel bridges in increasing order of year opened. => SELECT routes.route_code , bridges.bridge_name , bridges.lane_count WHERE bridges.material = {steel} ORDER bridges.year_opened ASC
--? maximum length and width of concrete bridges => SELECT MAX bridges.length_ft , MAX bridges.width_ft WHERE bridges.material = {concrete}
--? For each method, what are the average deck and pier ratings since 2022? => SELECT inspections.method , AVG inspections.deck_rating , AVG inspections.pier_rating WHERE inspections.inspected_on >= {2022}
--? lowest and highest car toll => SELECT MIN toll_bridges.car_toll , MAX toll_bridges.car_toll
--? Show the total, average and maximum hours of inspections by senior engineers. => SELECT SUM inspections.hours , AVG inspections.hours , MAX inspections.hours WHERE engineers.grade = {senior}
--? For each county, give the number of bridges and their total length, for those opened before 2000. => SELECT bridges.county , COUNT bridges , SUM bridges.length_ft WHERE bridges.year_opened < {2000}
--? Find the minimum deck rating and the maximum number of defects of each bridge. => SELECT bridges.bridge_name , MIN inspections.deck_rating , MAX inspections.number_of_defects
--? steel Clatsop county bridges opened in 1950 or before => SELECT bridges.bridge_name WHERE bridges.material = {steel} AND bridges.county = {Clatsop} AND bridges.year_opened <= {1950}
--? How many bridges opened before 1940 or after 2010? => SELECT COUNT bridges WHERE bridges.year_opened < {1940} OR bridges.year_opened > {2010}
--? Find the concrete interstate bridges that are not in Wasco. => SELECT bridges.bridge_name WHERE bridges.material = {concrete} AND routes.class = {interstate} AND bridges.county != {Wasco}
--? junior engineers who started in 2021 or later => SELECT engineers.engineer_name WHERE engineers.grade = {junior} AND engineers.start_date >= {2021}
--? Show the dates of inspections with a method other than drone and a deck rating of at most 6. => SELECT inspections.inspected_on WHERE inspections.method != {drone} AND inspections.deck_rating <= {6}
--? Which senior engineers work at the Portland office? => SELECT engineers.engineer_name WHERE engineers.grade = {senior} AND engineers.office = {Portland}
--? Name the bridges longer than 500 ft with a truck toll of no more than 10. => SELECT bridges.bridge_name WHERE bridges.length_ft > {500} AND toll_bridges.truck_toll <= {10}
--? bridges with at least two lanes => SELECT bridges.bridge_name WHERE bridges.lane_count >= {two}
--? bridges with at least two inspections => SELECT bridges.bridge_name HAVING COUNT inspections >= {two}
--? How many inspections found at least 1 defect? => SELECT COUNT inspections WHERE inspections.number_of_defects >= {1}
--? Return the most common material among bridges with more than 2 lanes. => SELECT bridges.material WHERE bridges.lane_count > {2} ORDER COUNT bridges DESC TOP 1
--? What are the toll bridges called? => SELECT bridges.bridge_name WHERE toll_bridges
--? Find the average length of bridges that were ever inspected. => SELECT AVG bridges.length_ft WHERE inspections
--? Find the average length of all bridges. => SELECT AVG bridges.length_ft
--? how many engineers have done an inspection => SELECT COUNT engineers WHERE inspections
--? widest toll bridge => SELECT bridges.bridge_name WHERE toll_bridges ORDER bridges.width_ft DESC TOP 1
--? Show the code and class of routes that have some bridge. => SELECT routes.route_code , routes.class WHERE bridges
--? In how many counties is there a toll bridge? => SELECT COUNT bridges.county WHERE toll_bridges
--? Show the date and method of inspections whose pier rating is lower than the deck rating. => SELECT inspections.inspected_on , inspections.method WHERE inspections.pier_rating < inspections.deck_rating
--? bridges wider than average => SELECT bridges.bridge_name WHERE bridges.width_ft > [ SELECT AVG bridges.width_ft ]
--? Who started earlier than Amy Chu? => SELECT engineers.engineer_name WHERE engineers.start_date < [ SELECT engineers.start_date WHERE engineers.engineer_name = {Amy Chu} ]
--? Find the bridges that opened later than every steel bridge. => SELECT bridges.bridge_name WHERE bridges.year_opened > [ SELECT MAX bridges.year_opened WHERE bridges.material = {steel} ]
--? Which senior engineers have done 2 or more inspections? => SELECT engineers.engineer_name WHERE engineers.grade = {senior} HAVING COUNT inspections >= {2}
--? List the materials with an average length above 700 and a maximum width below 100. => SELECT bridges.material HAVING AVG bridges.length_ft > {700} AND MAX bridges.width_ft < {100}
--? Give the route codes of all routes except those with at least two bridges. => SELECT routes.route_code HAVING COUNT bridges < {two}
--? Which bridges had more than 5 defects in total in inspections after 2022? => SELECT bridges.bridge_name WHERE inspections.inspected_on > {2022} HAVING SUM inspections.number_of_defects > {5}
--? bridges from oldest to newest => SELECT bridges.bridge_name ORDER bridges.year_opened ASC
--? List the engineers in descending order of how many inspections each did. => SELECT engineers.engineer_name ORDER COUNT inspections DESC
--? counties with bridge counts, high to low => SELECT bridges.county , COUNT bridges ORDER COUNT bridges DESC
--? Show route names sorted by speed limit, lowest first. => SELECT routes.route_name ORDER routes.speed_limit ASC
--? Which bridges has Lena Ortiz inspected? => SELECT bridges.bridge_name WHERE engineers.engineer_name = {Lena Ortiz}
--? How many bridges has Carl Webb checked? => SELECT COUNT bridges WHERE engineers.engineer_name = {Carl Webb}
--? How many bridges were designed by Amy Chu? => SELECT COUNT bridges WHERE bridges.designed_by = {Amy Chu}
--? longest bridge Lena Ortiz has inspected => SELECT bridges.bridge_name WHERE engineers.engineer_name = {Lena Ortiz} ORDER bridges.length_ft DESC TOP 1
--? who inspects on I-84 => SELECT engineers.engineer_name WHERE routes.route_code = {I-84}
--? car toll on I-5 => SELECT toll_bridges.car_toll WHERE routes.route_code = {I-5}
--? How many inspections on Sunset Highway? => SELECT COUNT inspections WHERE routes.route_name = {Sunset Highway}
--? Who checked Quartz Creek? => SELECT engineers.engineer_name WHERE bridges.bridge_name = {Quartz Creek}
--? Which route had the most inspections? => SELECT routes.route_name ORDER COUNT inspections DESC TOP 1
--? Who found the most defects in total? => SELECT engineers.engineer_name ORDER SUM inspections.number_of_defects DESC TOP 1
--? Find the office that logged the fewest total inspection hours. => SELECT engineers.office ORDER SUM inspections.hours ASC TOP 1
--? who inspected the most steel bridges => SELECT engineers.engineer_name WHERE bridges.material = {steel} ORDER COUNT bridges DESC TOP 1
--? How high is Eagle Viaduct? => SELECT ? WHERE bridges.bridge_name = {Eagle Viaduct}
--? weight limit on Mist Span => SELECT ? WHERE bridges.bridge_name = {Mist Span}
--? Show the engineers from youngest to oldest. => SELECT engineers.engineer_name ORDER ? DESC
--? How many cars cross Boone daily? => SELECT ? WHERE bridges.bridge_name = {Boone}
