CREATE TABLE bases (id INTEGER PRIMARY KEY, code TEXT, name TEXT, state TEXT, hangar_count INTEGER);
INSERT INTO bases VALUES (1,'DBO','Dubbo','New South Wales',3),(2,'ISA','Mount Isa','Queensland',1),(3,'ASP','Alice Springs','Northern Territory',4),(4,'CNS','Cairns','Queensland',2),(5,'KGI','Kalgoorlie','Western Australia',1);
CREATE TABLE people (id INTEGER PRIMARY KEY, name TEXT, age INTEGER, sex TEXT, hometown TEXT, salary INTEGER);
INSERT INTO people VALUES (1,'Kate Lowry',44,'female','Perth',140000),(2,'Ben Ngata',31,'male','Darwin',98000),(3,'Sofia Rizzo',38,'female','Hobart',125000),(4,'Max Duong',57,'male','Perth',152000),(5,'Ruby Ellis',26,'female','Darwin',81000);
CREATE TABLE pilots (id INTEGER PRIMARY KEY, person_id INTEGER REFERENCES people(id), licence_year INTEGER, day_hours INTEGER, night_hours INTEGER);
INSERT INTO pilots VALUES (1,1,2003,5200,1400),(2,4,1990,9100,3000),(3,2,2017,800,950);
CREATE TABLE aircraft (id INTEGER PRIMARY KEY, registration TEXT, model TEXT, base_id INTEGER REFERENCES bases(id), build_year INTEGER, stretcher_count INTEGER, range_km INTEGER, cruise_speed INTEGER);
INSERT INTO aircraft VALUES (1,'VH-FDA','King Air',1,2009,2,2700,520),(2,'VH-OWB','Pilatus',3,2018,3,3300,500),(3,'VH-MSZ','King Air',2,1998,2,2500,510),(4,'VH-LQK','Caravan',4,2012,1,1900,340),(5,'VH-NQD','Pilatus',3,2021,3,3300,530);
CREATE TABLE missions (id INTEGER PRIMARY KEY, aircraft_id INTEGER REFERENCES aircraft(id), pilot_id INTEGER REFERENCES pilots(id), flown_on DATE, category TEXT, number_of_patients INTEGER, planned_minutes INTEGER, actual_minutes INTEGER, fuel_litres INTEGER, requested_by TEXT);
INSERT INTO missions VALUES (1,1,1,'2024-02-02','trauma',2,90,105,480,'Cairns'),(2,2,2,'2024-05-17','cardiac',1,140,130,610,'Mount Isa'),(3,3,3,'2023-11-23','maternity',1,60,75,330,'Dubbo'),(4,2,2,'2022-08-09','trauma',3,200,220,900,'Police'),(5,4,1,'2024-09-30','cardiac',1,45,45,150,'Dubbo');
--? Show the registration, model, build year and range of aircraft, fastest first. => SELECT aircraft.registration , aircraft.model , aircraft.build_year , aircraft.range_km ORDER aircraft.cruise_speed DESC
--? What are the name, night hours and licence year of pilots older than 35? => SELECT people.name , pilots.night_hours , pilots.licence_year WHERE people.age > {35}
--? For trauma missions, list the date flown, actual minutes and aircraft registration. => SELECT missions.flown_on , missions.actual_minutes , aircraft.registration WHERE missions.category = {trauma}
--? hometown, age, name of the women, by salary descending => SELECT people.hometown , people.age , people.name WHERE people.sex = {women} ORDER people.salary DESC
--? Find the base code, model and cruise speed of every aircraft built after 2005. Order by base code. => SELECT bases.code , aircraft.model , aircraft.cruise_speed WHERE aircraft.build_year > {2005} ORDER bases.code ASC
--? category, planned minutes and fuel of missions requested by Dubbo => SELECT missions.category , missions.planned_minutes , missions.fuel_litres WHERE missions.requested_by = {Dubbo}
--? Give the state, name and hangar count of all bases in alphabetical order of state. => SELECT bases.state , bases.name , bases.hangar_count ORDER bases.state ASC
--? Return the day hours, salary, hometown and name of pilots licensed before 2010. => SELECT pilots.day_hours , people.salary , people.hometown , people.name WHERE pilots.licence_year < {2010}
--? top range and cruise speed for each model => SELECT aircraft.model , MAX aircraft.range_km , MAX aircraft.cruise_speed
--? What are the total day and night hours of the female pilots? => SELECT SUM pilots.day_hours , SUM pilots.night_hours WHERE people.sex = {female}
--? For each category, find the average and maximum fuel used in 2024. => SELECT missions.category , AVG missions.fuel_litres , MAX missions.fuel_litres WHERE missions.flown_on = {2024}
--? average age and salary of people from Perth => SELECT AVG people.age , AVG people.salary WHERE people.hometown = {Perth}
--? Show the smallest, largest and total actual minutes of cardiac missions. => SELECT MIN missions.actual_minutes , MAX missions.actual_minutes , SUM missions.actual_minutes WHERE missions.category = {cardiac}
--? Give each base's name, number of aircraft and earliest build year. => SELECT bases.name , COUNT aircraft , MIN aircraft.build_year
--? King Air planes built in 2001 or before => SELECT aircraft.registration WHERE aircraft.model = {King Air} AND aircraft.build_year <= {2001}
--? Find the names of pilots licensed before 2000 or after 2010. => SELECT people.name WHERE pilots.licence_year < {2000} OR pilots.licence_year > {2010}
--? Which aircraft date from 2012 or later but are not based in Queensland? => SELECT aircraft.registration WHERE aircraft.build_year >= {2012} AND bases.state != {Queensland}
--? How many missions other than trauma in 2024 used at most 500 litres? => SELECT COUNT missions WHERE missions.category != {trauma} AND missions.flown_on = {2024} AND missions.fuel_litres <= {500}
--? male Darwin people under 40 => SELECT people.name WHERE people.sex = {male} AND people.hometown = {Darwin} AND people.age < {40}
--? Show the bases in Queensland state with more than 1 hangar. => SELECT bases.name WHERE bases.state = {Queensland} AND bases.hangar_count > {1}
--? List the dates of cardiac missions flown in a Pilatus with planned minutes above 100. => SELECT missions.flown_on WHERE missions.category = {cardiac} AND aircraft.model = {Pilatus} AND missions.planned_minutes > {100}
--? aircraft with at least 2 stretchers => SELECT aircraft.registration WHERE aircraft.stretcher_count >= {2}
--? aircraft with at least 2 missions => SELECT aircraft.registration HAVING COUNT missions >= {2}
--? Find the commonest category of missions with more than 1 patient. => SELECT missions.category WHERE missions.number_of_patients > {1} ORDER COUNT missions DESC TOP 1
--? Which bases have more than one aircraft? => SELECT bases.name HAVING COUNT aircraft > {one}
--? List the names of the pilots alphabetically. => SELECT people.name WHERE pilots ORDER people.name ASC
--? List the names of the people alphabetically. => SELECT people.name ORDER people.name ASC
--? What do pilots earn on average? => SELECT AVG people.salary WHERE pilots
--? Who is the youngest pilot? => SELECT people.name WHERE pilots ORDER people.age ASC TOP 1
--? How many different models have flown a mission? => SELECT COUNT aircraft.model WHERE missions
--? Show the names and ages of the pilots from Perth. => SELECT people.name , people.age WHERE pilots AND people.hometown = {Perth}
--? Find the codes of bases that have some aircraft. => SELECT bases.code WHERE aircraft
--? missions that took longer than planned => SELECT missions.id WHERE missions.actual_minutes > missions.planned_minutes
--? Find the names of pilots with fewer day hours than night hours. => SELECT people.name WHERE pilots.day_hours < pilots.night_hours
--? Who earns more than the average salary? => SELECT people.name WHERE people.salary > [ SELECT AVG people.salary ]
--? Show the registrations of aircraft with a longer range than every King Air. => SELECT aircraft.registration WHERE aircraft.range_km > [ SELECT MAX aircraft.range_km WHERE aircraft.model = {King Air} ]
--? Who flew at least 2 missions in 2024? => SELECT people.name WHERE missions.flown_on = {2024} HAVING COUNT missions >= {2}
--? Which categories total more than 2 patients and average under 800 litres of fuel? => SELECT missions.category HAVING SUM missions.number_of_patients > {2} AND AVG missions.fuel_litres < {800}
--? Show all models except those with at least two aircraft. => SELECT aircraft.model HAVING COUNT aircraft < {two}
--? Find the bases with more than 1 aircraft built after 2015. => SELECT bases.name WHERE aircraft.build_year > {2015} HAVING COUNT aircraft > {1}
--? everyone, oldest to youngest => SELECT people.name ORDER people.age DESC
--? List aircraft registrations by how many missions each flew, highest first. => SELECT aircraft.registration ORDER COUNT missions DESC
--? Show each hometown with its number of people, sorted by that number ascending. => SELECT people.hometown , COUNT people ORDER COUNT people ASC
--? planes slowest to fastest => SELECT aircraft.registration ORDER aircraft.cruise_speed ASC
--? Dubbo's missions => SELECT missions.id WHERE bases.name = {Dubbo}
--? How many missions by Cairns? => SELECT COUNT missions WHERE bases.name = {Cairns}
--? when was Mount Isa's latest mission => SELECT MAX missions.flown_on WHERE bases.name = {Mount Isa}
--? Who flies out of ASP? => SELECT people.name WHERE bases.code = {ASP}
--? who has flown VH-FDA => SELECT people.name WHERE aircraft.registration = {VH-FDA}
--? What models has Kate Lowry flown? => SELECT aircraft.model WHERE people.name = {Kate Lowry}
--? How many patients has Max Duong carried? => SELECT SUM missions.number_of_patients WHERE people.name = {Max Duong}
--? DBO's longest mission => SELECT missions.id WHERE bases.code = {DBO} ORDER missions.actual_minutes DESC TOP 1
--? Who flew the most missions? => SELECT people.name ORDER COUNT missions DESC TOP 1
--? Which base burned the most fuel in total? => SELECT bases.name ORDER SUM missions.fuel_litres DESC TOP 1
--? Find the model that has carried the most patients altogether. => SELECT aircraft.model ORDER SUM missions.number_of_patients DESC TOP 1
--? state with the most trauma missions => SELECT bases.state WHERE missions.category = {trauma} ORDER COUNT missions DESC TOP 1
--? What's the wingspan of VH-OWB? => SELECT ? WHERE aircraft.registration = {VH-OWB}
--? runway length at Kalgoorlie => SELECT ? WHERE bases.name = {Kalgoorlie}
--? How old was the patient on mission 2? => SELECT ? WHERE missions.id = {2}
--? Show the total fuel cost of maternity missions. => SELECT SUM ? WHERE missions.category = {maternity}
