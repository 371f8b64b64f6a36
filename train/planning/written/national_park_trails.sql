CREATE TABLE parks (park_id INTEGER PRIMARY KEY, park_code TEXT, park_name TEXT, province TEXT, year_established INTEGER, area_km2 INTEGER, lake_count INTEGER);
INSERT INTO parks VALUES (1,'ELKR','Elk Ridge','Alberta',1907,6200,41),(2,'FOGB','Fog Bay','Quebec',1970,240,2),(3,'TAMA','Tamarack','Ontario',2001,1500,88),(4,'BADL','Badlands','Alberta',2015,900,0),(5,'ICEF','Icefield','Yukon',1976,22000,17);
CREATE TABLE trails (trail_id INTEGER PRIMARY KEY, trail_name TEXT, park_id INTEGER REFERENCES parks(park_id), difficulty TEXT, surface TEXT, length_km REAL, ascent_m INTEGER, descent_m INTEGER, number_of_shelters INTEGER);
INSERT INTO trails VALUES (1,'Skyline',1,'hard','rock',44,1400,1900,4),(2,'Larch Loop',1,'easy','gravel',6,120,120,0),(3,'Gannet Walk',2,'easy','boardwalk',3.5,40,30,1),(4,'Portage Path',3,'moderate','dirt',18,350,300,2),(5,'Glacier Spur',5,'hard','rock',27,1650,400,1);
CREATE TABLE employees (employee_id INTEGER PRIMARY KEY, given_name TEXT, family_name TEXT, gender TEXT, contract TEXT, hourly_wage REAL, joined_on DATE);
INSERT INTO employees VALUES (1,'Noor','Aziz','female','permanent',34,'2011-05-02'),(2,'Guy','Roy','male','seasonal',24,'2021-06-14'),(3,'Wren','Cardinal','female','permanent',38,'2004-04-19'),(4,'Eli','Stone','male','permanent',29,'2017-09-05'),(5,'Pia','Lund','female','seasonal',22,'2023-05-29');
CREATE TABLE wardens (warden_id INTEGER PRIMARY KEY, employee_id INTEGER REFERENCES employees(employee_id), badge TEXT, sworn_year INTEGER);
INSERT INTO wardens VALUES (1,1,'W-104',2013),(2,3,'W-061',2006),(3,4,'W-230',2019);
CREATE TABLE patrols (patrol_id INTEGER PRIMARY KEY, trail_id INTEGER REFERENCES trails(trail_id), employee_id INTEGER REFERENCES employees(employee_id), patrol_date DATE, mode TEXT, hours REAL, bears_seen INTEGER, litter_kg REAL, billed_to TEXT);
INSERT INTO patrols VALUES (1,1,1,'2024-07-01','horse',9,2,3.5,'Badlands'),(2,1,3,'2024-08-12','foot',11,1,1,'Head office'),(3,3,2,'2023-06-20','foot',2,0,6,'Tamarack'),(4,4,4,'2023-09-03','canoe',7,3,2,'Fog Bay'),(5,2,1,'2022-05-15','bike',1.5,0,4,'Head office');
--? Show the trail name, descent, surface and length of hard trails in order of ascent. => SELECT trails.trail_name , trails.descent_m , trails.surface , trails.length_km WHERE trails.difficulty = {hard} ORDER trails.ascent_m ASC
--? park code, province and area, oldest park first => SELECT parks.park_code , parks.province , parks.area_km2 ORDER parks.year_established ASC
--? List the family name, contract and hourly wage of employees who joined after 2010. => SELECT employees.family_name , employees.contract , employees.hourly_wage WHERE employees.joined_on > {2010}
--? What are the badge, given name and sworn year of each warden? => SELECT wardens.badge , employees.given_name , wardens.sworn_year
--? For foot patrols, give the date, trail name, hours and litter, longest patrol first. => SELECT patrols.patrol_date , trails.trail_name , patrols.hours , patrols.litter_kg WHERE patrols.mode = {foot} ORDER patrols.hours DESC
--? Find the park name, trail name and difficulty of trails shorter than 20 km. => SELECT parks.park_name , trails.trail_name , trails.difficulty WHERE trails.length_km < {20}
--? mode, hours and date of patrols billed to Tamarack => SELECT patrols.mode , patrols.hours , patrols.patrol_date WHERE patrols.billed_to = {Tamarack}
--? Return the lake count, year established and name of Alberta parks sorted by name. => SELECT parks.lake_count , parks.year_established , parks.park_name WHERE parks.province = {Alberta} ORDER parks.park_name ASC
--? greatest ascent and descent on rock trails => SELECT MAX trails.ascent_m , MAX trails.descent_m WHERE trails.surface = {rock}
--? For each contract, show the lowest, highest and average wage of female employees. => SELECT employees.contract , MIN employees.hourly_wage , MAX employees.hourly_wage , AVG employees.hourly_wage WHERE employees.gender = {female}
--? total hours and litter in 2023 => SELECT SUM patrols.hours , SUM patrols.litter_kg WHERE patrols.patrol_date = {2023}
--? Find the average length and ascent of easy trails in each park. => SELECT parks.park_name , AVG trails.length_km , AVG trails.ascent_m WHERE trails.difficulty = {easy}
--? What are the total and mean area of parks established after 1950? => SELECT SUM parks.area_km2 , AVG parks.area_km2 WHERE parks.year_established > {1950}
--? number of patrols and total bears seen by mode => SELECT patrols.mode , COUNT patrols , SUM patrols.bears_seen
--? permanent female employees who joined in 2005 or before => SELECT employees.name WHERE employees.contract = {permanent} AND employees.gender = {female} AND employees.joined_on <= {2005}
--? Which parks were established before 1950 or after 2010? => SELECT parks.park_name WHERE parks.year_established < {1950} OR parks.year_established > {2010}
--? Find the hard trails over 20 km, but not in Yukon. => SELECT trails.trail_name WHERE trails.difficulty = {hard} AND trails.length_km > {20} AND parks.province != {Yukon}
--? easy gravel trails with at most 200 m of ascent => SELECT trails.trail_name WHERE trails.difficulty = {easy} AND trails.surface = {gravel} AND trails.ascent_m <= {200}
--? Show the codes of parks in Alberta province established in 2015 or later. => SELECT parks.park_code WHERE parks.province = {Alberta} AND parks.year_established >= {2015}
--? How many patrols by a mode other than foot lasted more than 5 hours? => SELECT COUNT patrols WHERE patrols.mode != {foot} AND patrols.hours > {5}
--? Give the badges of male wardens sworn after 2015. => SELECT wardens.badge WHERE employees.gender = {male} AND wardens.sworn_year > {2015}
--? trails with 2 or more shelters => SELECT trails.trail_name WHERE trails.number_of_shelters >= {2}
--? trails with 2 or more patrols => SELECT trails.trail_name HAVING COUNT patrols >= {2}
--? Find the most frequent difficulty among trails with at least 1 shelter. => SELECT trails.difficulty WHERE trails.number_of_shelters >= {1} ORDER COUNT trails DESC TOP 1
--? How many parks have more than 10 lakes? => SELECT COUNT parks WHERE parks.lake_count > {10}
--? What are the family names of the wardens? => SELECT employees.family_name WHERE wardens
--? average hourly wage of wardens => SELECT AVG employees.hourly_wage WHERE wardens
--? average hourly wage of employees => SELECT AVG employees.hourly_wage
--? Find the total length of the trails that were ever patrolled. => SELECT SUM trails.length_km WHERE patrols
--? How many parks have a trail? => SELECT COUNT parks WHERE trails
--? Show the name and province of parks in which some patrol took place. => SELECT parks.park_name , parks.province WHERE patrols
--? which seasonal employees have been on patrol => SELECT employees.name WHERE employees.contract = {seasonal} AND patrols
--? trails with more descent than ascent => SELECT trails.trail_name WHERE trails.descent_m > trails.ascent_m
--? Which parks are bigger than Tamarack? => SELECT parks.park_name WHERE parks.area_km2 > [ SELECT parks.area_km2 WHERE parks.park_name = {Tamarack} ]
--? Find the employees whose wage is higher than that of every seasonal employee. => SELECT employees.name WHERE employees.hourly_wage > [ SELECT MAX employees.hourly_wage WHERE employees.contract = {seasonal} ]
--? List the name and surface of trails shorter than the average trail. => SELECT trails.trail_name , trails.surface WHERE trails.length_km < [ SELECT AVG trails.length_km ]
--? Which trails had at least two patrols in 2024? => SELECT trails.trail_name WHERE patrols.patrol_date = {2024} HAVING COUNT patrols >= {two}
--? Show the parks with more than 1 trail and a total trail length above 40 km. => SELECT parks.park_name HAVING COUNT trails > {1} AND SUM trails.length_km > {40}
--? List the employees except those with at least 2 patrols. => SELECT employees.name HAVING COUNT patrols < {2}
--? Find the permanent employees with more than 10 patrol hours in total. => SELECT employees.name WHERE employees.contract = {permanent} HAVING SUM patrols.hours > {10}
--? parks smallest to largest => SELECT parks.park_name ORDER parks.area_km2 ASC
--? Show the parks ordered by the number of trails they have, most first. => SELECT parks.park_name ORDER COUNT trails DESC
--? patrol modes and their counts, commonest first => SELECT patrols.mode , COUNT patrols ORDER COUNT patrols DESC
--? List employees from best paid to worst paid. => SELECT employees.name ORDER employees.hourly_wage DESC
--? Fog Bay's patrols => SELECT patrols.patrol_id WHERE parks.park_name = {Fog Bay}
--? how many patrols in Tamarack => SELECT COUNT patrols WHERE parks.park_name = {Tamarack}
--? how many patrols were billed to Fog Bay => SELECT COUNT patrols WHERE patrols.billed_to = {Fog Bay}
--? When was Elk Ridge's longest patrol? => SELECT patrols.patrol_date WHERE parks.park_name = {Elk Ridge} ORDER patrols.hours DESC TOP 1
--? Who patrols ELKR? => SELECT employees.name WHERE parks.park_code = {ELKR}
--? trails covered by W-104 => SELECT trails.trail_name WHERE wardens.badge = {W-104}
--? Which parks has Eli Stone patrolled? => SELECT parks.park_name WHERE employees.name = {Eli Stone}
--? how many bears were seen in TAMA => SELECT SUM patrols.bears_seen WHERE parks.park_code = {TAMA}
--? Which park is patrolled most often? => SELECT parks.park_name ORDER COUNT patrols DESC TOP 1
--? Who picked up the most litter in total? => SELECT employees.name ORDER SUM patrols.litter_kg DESC TOP 1
--? Find the province with the greatest total trail length. => SELECT parks.province ORDER SUM trails.length_km DESC TOP 1
--? who did the most horse patrols => SELECT employees.name WHERE patrols.mode = {horse} ORDER COUNT patrols DESC TOP 1
--? Who is the oldest employee by age? => SELECT employees.name ORDER ? DESC TOP 1
--? entry fee for Icefield => SELECT ? WHERE parks.park_name = {Icefield}
--? How wide is Gannet Walk? => SELECT ? WHERE trails.trail_name = {Gannet Walk}
--? How many wolves were seen on Skyline? => SELECT SUM ? WHERE trails.trail_name = {Skyline}
