CREATE TABLE health_board (board_id INTEGER PRIMARY KEY, board_cd TEXT, board_nm TEXT, population INTEGER, hospital_count INTEGER);
INSERT INTO health_board VALUES (1,'HB-N','Highland',320000,4),(2,'HB-T','Tayside',415000,3),(3,'HB-L','Lothian',900000,7),(4,'HB-O','Orkney',22000,1),(5,'HB-F','Fife',370000,2);
CREATE TABLE facility (facility_id INTEGER PRIMARY KEY, facility_nm TEXT, board_id INTEGER REFERENCES health_board(board_id), setting TEXT, town TEXT, capacity INTEGER, year_registered INTEGER);
INSERT INTO facility VALUES (1,'Glen View',1,'hostel','Inverness',60,1998),(2,'Tay Academy',2,'school','Dundee',900,2005),(3,'Rose Grill',3,'restaurant','Leith',80,2018),(4,'Law Primary',2,'school','Dundee',310,1987),(5,'Forth Inn',5,'restaurant','Cupar',45,2012);
CREATE TABLE disease (disease_id INTEGER PRIMARY KEY, icd_code TEXT, disease_nm TEXT, agent TEXT, incubation_days INTEGER, infectious_days INTEGER);
INSERT INTO disease VALUES (1,'A08','norovirus','viral',1,3),(2,'B05','measles','viral',12,8),(3,'A02','salmonella','bacterial',2,7),(4,'A37','pertussis','bacterial',9,21),(5,'A07','giardiasis','parasitic',10,30);
CREATE TABLE notifiable_disease (disease_id INTEGER PRIMARY KEY REFERENCES disease(disease_id), deadline_hours INTEGER, listed_year INTEGER);
INSERT INTO notifiable_disease VALUES (2,24,1968),(3,72,2008),(4,24,1950);
CREATE TABLE outbreak (outbreak_id INTEGER PRIMARY KEY, facility_id INTEGER REFERENCES facility(facility_id), disease_id INTEGER REFERENCES disease(disease_id), date_of_onset DATE, date_of_closure DATE, suspected_cases INTEGER, confirmed_cases INTEGER, number_of_deaths INTEGER, response_cost INTEGER, tested_by TEXT);
INSERT INTO outbreak VALUES (1,1,1,'2023-01-10','2023-01-29',34,20,1,4000,'Lothian'),(2,2,2,'2024-03-04','2024-05-01',12,15,0,26000,'Lothian'),(3,3,3,'2022-08-18','2022-09-09',48,31,2,11000,'Tayside'),(4,2,1,'2024-11-25',NULL,90,42,0,3000,'Highland'),(5,4,4,'2019-02-07','2019-04-15',9,6,0,7500,'National lab');
--? Show the date of onset, confirmed cases and response cost of outbreaks at schools, ordered by suspected cases. => SELECT outbreak.date_of_onset , outbreak.confirmed_cases , outbreak.response_cost WHERE facility.setting = {schools} ORDER outbreak.suspected_cases ASC
--? ICD code, name, agent and incubation days of the diseases => SELECT disease.icd_code , disease.disease_nm , disease.agent , disease.incubation_days
--? List the facility name, town and board name where capacity exceeds 70, largest capacity first. => SELECT facility.facility_nm , facility.town , health_board.board_nm WHERE facility.capacity > {70} ORDER facility.capacity DESC
--? What are the disease name, date of closure and suspected cases of each viral outbreak? => SELECT disease.disease_nm , outbreak.date_of_closure , outbreak.suspected_cases WHERE disease.agent = {viral}
--? board code, hospital count and population, sorted by board name => SELECT health_board.board_cd , health_board.hospital_count , health_board.population ORDER health_board.board_nm ASC
--? Give the deadline, listed year and name of every notifiable disease. => SELECT notifiable_disease.deadline_hours , notifiable_disease.listed_year , disease.disease_nm
--? For outbreaks tested by Lothian, find the confirmed cases, deaths and date of onset. => SELECT outbreak.confirmed_cases , outbreak.number_of_deaths , outbreak.date_of_onset WHERE outbreak.tested_by = {Lothian}
--? setting, year registered, capacity and name of Dundee facilities => SELECT facility.setting , facility.year_registered , facility.capacity , facility.facility_nm WHERE facility.town = {Dundee}
--? total suspected and confirmed cases of norovirus => SELECT SUM outbreak.suspected_cases , SUM outbreak.confirmed_cases WHERE disease.disease_nm = {norovirus}
--? For each agent, give the maximum incubation and infectious days. => SELECT disease.agent , MAX disease.incubation_days , MAX disease.infectious_days
--? Find the average, minimum and maximum response cost of outbreaks with onset after 2020. => SELECT AVG outbreak.response_cost , MIN outbreak.response_cost , MAX outbreak.response_cost WHERE outbreak.date_of_onset > {2020}
--? Show the smallest and largest capacity in each setting among facilities registered since 1990. => SELECT facility.setting , MIN facility.capacity , MAX facility.capacity WHERE facility.year_registered >= {1990}
--? mean population and hospital count of the boards => SELECT AVG health_board.population , AVG health_board.hospital_count
--? For each town, count the bacterial outbreaks and sum their deaths. => SELECT facility.town , COUNT outbreak , SUM outbreak.number_of_deaths WHERE disease.agent = {bacterial}
--? Dundee schools registered in 2001 or before => SELECT facility.facility_nm WHERE facility.town = {Dundee} AND facility.setting = {schools} AND facility.year_registered <= {2001}
--? Find the facilities registered before 1990 or after 2015. => SELECT facility.facility_nm WHERE facility.year_registered < {1990} OR facility.year_registered > {2015}
--? bacterial diseases that incubate in at most 5 days => SELECT disease.disease_nm WHERE disease.agent = {bacterial} AND disease.incubation_days <= {5}
--? How many viral outbreaks began in 2024 or later with over 20 confirmed cases? => SELECT COUNT outbreak WHERE disease.agent = {viral} AND outbreak.date_of_onset >= {2024} AND outbreak.confirmed_cases > {20}
--? Which restaurants hold more than 40 people but are not in Leith? => SELECT facility.facility_nm WHERE facility.setting = {restaurants} AND facility.capacity > {40} AND facility.town != {Leith}
--? Show the onset dates of outbreaks of diseases other than measles in the Tayside board. => SELECT outbreak.date_of_onset WHERE disease.disease_nm != {measles} AND health_board.board_nm = {Tayside}
--? Count the school outbreaks that cost less than 10000 and closed before 2020. => SELECT COUNT outbreak WHERE facility.setting = {school} AND outbreak.response_cost < {10000} AND outbreak.date_of_closure < {2020}
--? boards with at least two hospitals => SELECT health_board.board_nm WHERE health_board.hospital_count >= {two}
--? boards with at least two outbreaks => SELECT health_board.board_nm HAVING COUNT outbreak >= {two}
--? How many outbreaks had at least 1 death? => SELECT COUNT outbreak WHERE outbreak.number_of_deaths >= {1}
--? Find the most common disease among outbreaks with more than 10 confirmed cases. => SELECT disease.disease_nm WHERE outbreak.confirmed_cases > {10} ORDER COUNT outbreak DESC TOP 1
--? Name the notifiable diseases. => SELECT disease.disease_nm WHERE notifiable_disease
--? Name the diseases. => SELECT disease.disease_nm
--? How many boards are affected by outbreaks? => SELECT COUNT health_board WHERE outbreak
--? What is the average incubation of notifiable diseases? => SELECT AVG disease.incubation_days WHERE notifiable_disease
--? Show the name and setting of facilities that ever had an outbreak. => SELECT facility.facility_nm , facility.setting WHERE outbreak
--? Find the total population of boards that have some facility. => SELECT SUM health_board.population WHERE facility
--? how many towns have had an outbreak => SELECT COUNT facility.town WHERE outbreak
--? outbreaks with more confirmed than suspected cases => SELECT outbreak.outbreak_id WHERE outbreak.confirmed_cases > outbreak.suspected_cases
--? Which diseases incubate longer than pertussis? => SELECT disease.disease_nm WHERE disease.incubation_days > [ SELECT disease.incubation_days WHERE disease.disease_nm = {pertussis} ]
--? Find the other facilities in the same town as Law Primary. => SELECT facility.facility_nm WHERE facility.town = [ SELECT facility.town WHERE facility.facility_nm = {Law Primary} ] AND facility.facility_nm != {Law Primary}
--? Show the codes of boards whose population is below the average. => SELECT health_board.board_cd WHERE health_board.population < [ SELECT AVG health_board.population ]
--? Which facilities had more than one viral outbreak? => SELECT facility.facility_nm WHERE disease.agent = {viral} HAVING COUNT outbreak > {one}
--? Find the diseases with at least 2 outbreaks and over 50 confirmed cases in total. => SELECT disease.disease_nm HAVING COUNT outbreak >= {2} AND SUM outbreak.confirmed_cases > {50}
--? List every board except those with at least two facilities. => SELECT health_board.board_nm HAVING COUNT facility < {two}
--? For outbreaks starting after 2021, show the settings with an average response cost above 5000. => SELECT facility.setting WHERE outbreak.date_of_onset > {2021} HAVING AVG outbreak.response_cost > {5000}
--? boards from most to least populous => SELECT health_board.board_nm ORDER health_board.population DESC
--? Rank the diseases by how many outbreaks each caused. => SELECT disease.disease_nm ORDER COUNT outbreak DESC
--? Show each setting and its number of facilities, sorted by the number ascending. => SELECT facility.setting , COUNT facility ORDER COUNT facility ASC
--? diseases, shortest incubation first => SELECT disease.disease_nm ORDER disease.incubation_days ASC
--? Lothian's outbreaks => SELECT outbreak.outbreak_id WHERE health_board.board_nm = {Lothian}
--? How many outbreaks has Highland had? => SELECT COUNT outbreak WHERE health_board.board_nm = {Highland}
--? How many outbreaks were tested by Tayside? => SELECT COUNT outbreak WHERE outbreak.tested_by = {Tayside}
--? Tayside's most expensive outbreak => SELECT outbreak.outbreak_id WHERE health_board.board_nm = {Tayside} ORDER outbreak.response_cost DESC TOP 1
--? diseases seen in HB-T => SELECT disease.disease_nm WHERE health_board.board_cd = {HB-T}
--? Which towns had B05? => SELECT facility.town WHERE disease.icd_code = {B05}
--? what went round Glen View => SELECT disease.disease_nm WHERE facility.facility_nm = {Glen View}
--? Which board had salmonella? => SELECT health_board.board_nm WHERE disease.disease_nm = {salmonella}
--? Which board has had the most outbreaks? => SELECT health_board.board_nm ORDER COUNT outbreak DESC TOP 1
--? Which disease killed the most people in total? => SELECT disease.disease_nm ORDER SUM outbreak.number_of_deaths DESC TOP 1
--? Find the board with the highest total response cost. => SELECT health_board.board_nm ORDER SUM outbreak.response_cost DESC TOP 1
--? town with the most norovirus outbreaks => SELECT facility.town WHERE disease.disease_nm = {norovirus} ORDER COUNT outbreak DESC TOP 1
--? What are the symptoms of giardiasis? => SELECT ? WHERE disease.disease_nm = {giardiasis}
--? How many doctors does Orkney have? => SELECT ? WHERE health_board.board_nm = {Orkney}
--? hygiene score of Rose Grill => SELECT ? WHERE facility.facility_nm = {Rose Grill}
--? Find the average patient age in measles outbreaks. => SELECT AVG ? WHERE disease.disease_nm = {measles}
