CREATE TABLE teams (id INTEGER PRIMARY KEY, team_code TEXT, name TEXT, county TEXT, year_formed INTEGER, vehicle_count INTEGER);
INSERT INTO teams VALUES (1,'KSW','Keswick','Cumbria',1947,4),(2,'OGW','Ogwen','Gwynedd',1965,3),(3,'EDL','Edale','Derbyshire',1956,2),(4,'WSD','Wasdale','Cumbria',1968,1),(5,'BRC','Brecon','Powys',2003,3);
CREATE TABLE members (id INTEGER PRIMARY KEY, name TEXT, sex TEXT, age INTEGER, home_town TEXT, team_id INTEGER REFERENCES teams(id));
INSERT INTO members VALUES (1,'Ada Birkett','F',34,'Penrith',1),(2,'Huw Parry','M',51,'Bangor',2),(3,'Nina Shaw','F',28,'Buxton',3),(4,'Tom Relph','M',45,'Penrith',1),(5,'Carys Bowen','F',39,'Bangor',5);
CREATE TABLE dog_handlers (id INTEGER PRIMARY KEY, member_id INTEGER REFERENCES members(id), dog_name TEXT, year_qualified INTEGER);
INSERT INTO dog_handlers VALUES (1,1,'Moss',2015),(2,2,'Fly',2009),(3,2,'Tess',2019),(4,5,'Bracken',2021),(5,1,'Skye',2022);
CREATE TABLE peaks (id INTEGER PRIMARY KEY, name TEXT, height_m INTEGER, terrain TEXT);
INSERT INTO peaks VALUES (1,'Skiddaw',931,'scree'),(2,'Tryfan',917,'crag'),(3,'Kinder Scout',636,'moor'),(4,'Pillar',892,'crag'),(5,'Cribyn',795,'moor');
CREATE TABLE callouts (id INTEGER PRIMARY KEY, leader_id INTEGER REFERENCES members(id), peak_id INTEGER REFERENCES peaks(id), callout_date DATE, cause TEXT, number_of_injuries INTEGER, duration_hours REAL, estimated_cost INTEGER, actual_cost INTEGER, reported_by TEXT);
INSERT INTO callouts VALUES (1,1,1,'2023-01-14','fall',2,5.5,800,950,'Tom Relph'),(2,2,2,'2023-08-02','lost',0,3,400,300,'Police'),(3,3,3,'2024-02-11','avalanche',3,11,2000,2600,'Ada Birkett'),(4,1,4,'2024-06-20','fall',1,6,900,700,'Huw Parry'),(5,4,1,'2022-11-05','lost',0,2,250,250,'Police');
--? Show the name, county and year formed of every team, ordered by vehicle count descending. => SELECT teams.name , teams.county , teams.year_formed ORDER teams.vehicle_count DESC
--? List the date, cause, actual cost and duration of callouts lasting over 4 hours. => SELECT callouts.callout_date , callouts.cause , callouts.actual_cost , callouts.duration_hours WHERE callouts.duration_hours > {4}
--? Give each member's name and age with their team's code, sorted by age. => SELECT members.name , members.age , teams.team_code ORDER members.age ASC
--? What are the estimated cost, cause and peak name for callouts in 2024, latest first? => SELECT callouts.estimated_cost , callouts.cause , peaks.name WHERE callouts.callout_date = {2024} ORDER callouts.callout_date DESC
--? terrain, height and name of peaks above 800 m => SELECT peaks.terrain , peaks.height_m , peaks.name WHERE peaks.height_m > {800}
--? Find the dog name, year qualified and member name for all dog handlers. Sort by dog name. => SELECT dog_handlers.dog_name , dog_handlers.year_qualified , members.name ORDER dog_handlers.dog_name ASC
--? I need home town, name and sex for everyone under 40 => SELECT members.home_town , members.name , members.sex WHERE members.age < {40}
--? For callouts whose reported by field is Tom Relph, show the cause, date and number of injuries. => SELECT callouts.cause , callouts.callout_date , callouts.number_of_injuries WHERE callouts.reported_by = {Tom Relph}
--? What are the maximum duration and actual cost of callouts? => SELECT MAX callouts.duration_hours , MAX callouts.actual_cost
--? Find the average, lowest and highest height of crag peaks. => SELECT AVG peaks.height_m , MIN peaks.height_m , MAX peaks.height_m WHERE peaks.terrain = {crag}
--? For each cause, give the total estimated and actual cost of callouts since 2023. => SELECT callouts.cause , SUM callouts.estimated_cost , SUM callouts.actual_cost WHERE callouts.callout_date >= {2023}
--? min and max member age per team => SELECT teams.name , MIN members.age , MAX members.age
--? How many callouts were on Skiddaw, and what was their average duration? => SELECT COUNT callouts , AVG callouts.duration_hours WHERE peaks.name = {Skiddaw}
--? Show each county with the total and average vehicle count of teams formed before 2000. => SELECT teams.county , SUM teams.vehicle_count , AVG teams.vehicle_count WHERE teams.year_formed < {2000}
--? Which teams in Cumbria county were formed in 1960 or before? => SELECT teams.name WHERE teams.county = {Cumbria} AND teams.year_formed <= {1960}
--? female members over 30 but not from Bangor => SELECT members.name WHERE members.sex = {female} AND members.age > {30} AND members.home_town != {Bangor}
--? Return the codes of teams formed before 1950 or after 2000. => SELECT teams.team_code WHERE teams.year_formed < {1950} OR teams.year_formed > {2000}
--? Count the callouts with a cause other than fall that took at most 3 hours. => SELECT COUNT callouts WHERE callouts.cause != {fall} AND callouts.duration_hours <= {3}
--? Name the dogs that qualified in 2015 or later and whose handler is female. => SELECT dog_handlers.dog_name WHERE dog_handlers.year_qualified >= {2015} AND members.sex = {female}
--? moor peaks lower than 700 metres => SELECT peaks.name WHERE peaks.terrain = {moor} AND peaks.height_m < {700}
--? Find the dates of fall callouts on crag terrain whose actual cost was below 1000. => SELECT callouts.callout_date WHERE callouts.cause = {fall} AND peaks.terrain = {crag} AND callouts.actual_cost < {1000}
--? Which teams have at least 2 vehicles? => SELECT teams.name WHERE teams.vehicle_count >= {2}
--? Which teams have at least 2 members? => SELECT teams.name HAVING COUNT members >= {2}
--? how many callouts had at least 1 injury => SELECT COUNT callouts WHERE callouts.number_of_injuries >= {1}
--? What is the most common cause among callouts with more than 1 injury? => SELECT callouts.cause WHERE callouts.number_of_injuries > {1} ORDER COUNT callouts DESC TOP 1
--? What are the names of the dog handlers? => SELECT members.name WHERE dog_handlers
--? average age of dog handlers => SELECT AVG members.age WHERE dog_handlers
--? average age of members => SELECT AVG members.age
--? How many peaks have had a callout? => SELECT COUNT peaks WHERE callouts
--? Show the name and home town of members who have led some callout. => SELECT members.name , members.home_town WHERE callouts
--? Which teams have a dog handler? => SELECT teams.name WHERE dog_handlers
--? Find the greatest height of the peaks where a callout ever took place. => SELECT MAX peaks.height_m WHERE callouts
--? callouts that cost more than was estimated => SELECT callouts.id WHERE callouts.actual_cost > callouts.estimated_cost
--? Who comes from the same town as Huw Parry? => SELECT members.name WHERE members.home_town = [ SELECT members.home_town WHERE members.name = {Huw Parry} ] AND members.name != {Huw Parry}
--? Find the teams formed before every team from Gwynedd. => SELECT teams.name WHERE teams.year_formed < [ SELECT MIN teams.year_formed WHERE teams.county = {Gwynedd} ]
--? Show the name and terrain of peaks higher than the average. => SELECT peaks.name , peaks.terrain WHERE peaks.height_m > [ SELECT AVG peaks.height_m ]
--? Which peaks had at least two callouts after 2021? => SELECT peaks.name WHERE callouts.callout_date > {2021} HAVING COUNT callouts >= {two}
--? Find the causes with more than 1 callout and an average duration above 4 hours. => SELECT callouts.cause HAVING COUNT callouts > {1} AND AVG callouts.duration_hours > {4}
--? List all teams except those with at least two members. => SELECT teams.name HAVING COUNT members < {two}
--? Among female members, show the home towns whose average age exceeds 30. => SELECT members.home_town WHERE members.sex = {female} HAVING AVG members.age > {30}
--? members youngest to oldest => SELECT members.name ORDER members.age ASC
--? List the peaks ordered by how many callouts each has, most first. => SELECT peaks.name ORDER COUNT callouts DESC
--? Show each county and its number of teams in ascending order of that number. => SELECT teams.county , COUNT teams ORDER COUNT teams ASC
--? peaks from highest to lowest => SELECT peaks.name ORDER peaks.height_m DESC
--? Ada Birkett's callouts => SELECT callouts.id WHERE members.name = {Ada Birkett}
--? How many callouts by Tom Relph? => SELECT COUNT callouts WHERE members.name = {Tom Relph}
--? How many callouts were reported by Ada Birkett? => SELECT COUNT callouts WHERE callouts.reported_by = {Ada Birkett}
--? Which peaks has KSW been out on? => SELECT peaks.name WHERE teams.team_code = {KSW}
--? Ogwen's longest callout => SELECT callouts.id WHERE teams.name = {Ogwen} ORDER callouts.duration_hours DESC TOP 1
--? what team is Bracken with => SELECT teams.name WHERE dog_handlers.dog_name = {Bracken}
--? dogs at OGW => SELECT dog_handlers.dog_name WHERE teams.team_code = {OGW}
--? Which team went up Kinder Scout? => SELECT teams.name WHERE peaks.name = {Kinder Scout}
--? Which team had the most callouts? => SELECT teams.name ORDER COUNT callouts DESC TOP 1
--? Who has spent the most hours on callouts in total? => SELECT members.name ORDER SUM callouts.duration_hours DESC TOP 1
--? Which peak has seen the most injuries overall? => SELECT peaks.name ORDER SUM callouts.number_of_injuries DESC TOP 1
--? Find the county whose teams have the fewest members. => SELECT teams.county ORDER COUNT members ASC TOP 1
--? What breed is Moss? => SELECT ? WHERE dog_handlers.dog_name = {Moss}
--? How tall is Nina Shaw? => SELECT ? WHERE members.name = {Nina Shaw}
--? total number of deaths on Tryfan => SELECT SUM ? WHERE peaks.name = {Tryfan}
--? Which member joined most recently? => SELECT members.name ORDER ? DESC TOP 1
