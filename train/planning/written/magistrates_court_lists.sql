CREATE TABLE courthouse (court_no INTEGER PRIMARY KEY, court_code TEXT, court_name TEXT, county TEXT, courtroom_count INTEGER, built_year INTEGER);
INSERT INTO courthouse VALUES (1,'KE-01','Medway','Kent',7,1979),(2,'KE-04','Margate','Kent',3,1962),(3,'ES-02','Basildon','Essex',5,1996),(4,'SU-07','Guildford','Surrey',4,2008),(5,'DV-03','Exeter','Devon',1,2014);
CREATE TABLE magistrate (mag_no INTEGER PRIMARY KEY, full_name TEXT, gender TEXT, occupation TEXT, year_appointed INTEGER, court_no INTEGER REFERENCES courthouse(court_no));
INSERT INTO magistrate VALUES (1,'Helen Ward','F','teacher',2001,1),(2,'Raj Mehta','M','pharmacist',2013,1),(3,'Paul Oakes','M','farmer',1997,3),(4,'Grace Obi','F','nurse',2019,4),(5,'Una Keane','F','teacher',2016,2);
CREATE TABLE youth_panellist (panel_no INTEGER PRIMARY KEY, mag_no INTEGER REFERENCES magistrate(mag_no), training_hours INTEGER);
INSERT INTO youth_panellist VALUES (1,1,40),(2,4,18),(3,5,26);
CREATE TABLE court_case (case_no INTEGER PRIMARY KEY, reference TEXT, mag_no INTEGER REFERENCES magistrate(mag_no), offence TEXT, plea TEXT, date_of_filing DATE, date_of_verdict DATE, fine_imposed INTEGER, fine_paid INTEGER, number_of_witnesses INTEGER, transferred_from TEXT);
INSERT INTO court_case VALUES (1,'CR-118',1,'speeding','guilty','2023-01-09','2023-02-20',300,300,0,'Basildon'),(2,'CR-204',2,'theft','contested','2023-05-14','2023-10-02',800,200,3,'Margate'),(3,'CR-377',3,'assault','contested','2024-02-01','2024-07-11',1200,0,5,'Medway'),(4,'CR-410',1,'theft','guilty','2024-06-18',NULL,450,100,1,NULL),(5,'CR-052',5,'speeding','guilty','2021-09-07','2021-09-30',150,150,2,'Medway');
CREATE TABLE hearing (hearing_no INTEGER PRIMARY KEY, case_no INTEGER REFERENCES court_case(case_no), held_on DATE, stage TEXT, length_mins INTEGER, wait_mins INTEGER);
INSERT INTO hearing VALUES (1,1,'2023-02-20','sentencing',15,40),(2,2,'2023-06-01','bail',20,65),(3,2,'2023-10-02','trial',180,30),(4,3,'2024-07-11','trial',240,10),(5,5,'2021-09-30','sentencing',10,90);
--? Show the reference, date of verdict and fine paid of theft cases, ordered by date of filing. => SELECT court_case.reference , court_case.date_of_verdict , court_case.fine_paid WHERE court_case.offence = {theft} ORDER court_case.date_of_filing ASC
--? List the full name, occupation, year appointed and court name of female magistrates. => SELECT magistrate.full_name , magistrate.occupation , magistrate.year_appointed , courthouse.court_name WHERE magistrate.gender = {female}
--? court code, county and built year, most courtrooms first => SELECT courthouse.court_code , courthouse.county , courthouse.built_year ORDER courthouse.courtroom_count DESC
--? What are the stage, length and case reference of hearings held in 2023? => SELECT hearing.stage , hearing.length_mins , court_case.reference WHERE hearing.held_on = {2023}
--? Find the offence, plea, fine imposed and date of filing for each case. Sort by fine imposed, highest first. => SELECT court_case.offence , court_case.plea , court_case.fine_imposed , court_case.date_of_filing ORDER court_case.fine_imposed DESC
--? reference, offence and plea of cases transferred from Medway => SELECT court_case.reference , court_case.offence , court_case.plea WHERE court_case.transferred_from = {Medway}
--? Give the training hours, name and gender of each youth panellist. => SELECT youth_panellist.training_hours , magistrate.full_name , magistrate.gender
--? wait, stage and date for hearings shorter than 30 minutes => SELECT hearing.wait_mins , hearing.stage , hearing.held_on WHERE hearing.length_mins < {30}
--? total fines imposed and paid for speeding => SELECT SUM court_case.fine_imposed , SUM court_case.fine_paid WHERE court_case.offence = {speeding}
--? For each stage, give the average length and wait of hearings after 2022. => SELECT hearing.stage , AVG hearing.length_mins , AVG hearing.wait_mins WHERE hearing.held_on > {2022}
--? What are the lowest, highest and average fine imposed in contested cases? => SELECT MIN court_case.fine_imposed , MAX court_case.fine_imposed , AVG court_case.fine_imposed WHERE court_case.plea = {contested}
--? earliest and latest year appointed by gender => SELECT magistrate.gender , MIN magistrate.year_appointed , MAX magistrate.year_appointed
--? Show the maximum number of witnesses and fine paid for each offence. => SELECT court_case.offence , MAX court_case.number_of_witnesses , MAX court_case.fine_paid
--? Count the Kent courthouses and total their courtrooms. => SELECT COUNT courthouse , SUM courthouse.courtroom_count WHERE courthouse.county = {Kent}
--? Kent county courthouses built in 1970 or later => SELECT courthouse.court_name WHERE courthouse.county = {Kent} AND courthouse.built_year >= {1970}
--? Find the female teachers appointed in 2001 or before. => SELECT magistrate.full_name WHERE magistrate.gender = {female} AND magistrate.occupation = {teachers} AND magistrate.year_appointed <= {2001}
--? Who was appointed before 2000 or after 2015? => SELECT magistrate.full_name WHERE magistrate.year_appointed < {2000} OR magistrate.year_appointed > {2015}
--? Show the references of guilty plea cases for offences other than speeding. => SELECT court_case.reference WHERE court_case.plea = {guilty} AND court_case.offence != {speeding}
--? How many contested theft cases had a fine imposed of at most 1000? => SELECT COUNT court_case WHERE court_case.plea = {contested} AND court_case.offence = {theft} AND court_case.fine_imposed <= {1000}
--? male magistrates, but not in Essex => SELECT magistrate.full_name WHERE magistrate.gender = {male} AND courthouse.county != {Essex}
--? Return the dates of trial hearings in assault cases that ran over 120 minutes. => SELECT hearing.held_on WHERE hearing.stage = {trial} AND court_case.offence = {assault} AND hearing.length_mins > {120}
--? Which cases have at least two witnesses? => SELECT court_case.reference WHERE court_case.number_of_witnesses >= {two}
--? Which cases have at least two hearings? => SELECT court_case.reference HAVING COUNT hearing >= {two}
--? Find the most common plea among cases with more than 1 witness. => SELECT court_case.plea WHERE court_case.number_of_witnesses > {1} ORDER COUNT court_case DESC TOP 1
--? how many courthouses have under 4 courtrooms => SELECT COUNT courthouse WHERE courthouse.courtroom_count < {4}
--? names of youth panellists => SELECT magistrate.full_name WHERE youth_panellist
--? What occupations do the youth panellists have? => SELECT DISTINCT magistrate.occupation WHERE youth_panellist
--? What occupations do the magistrates have? => SELECT DISTINCT magistrate.occupation
--? Find the average fine imposed in cases that have had a hearing. => SELECT AVG court_case.fine_imposed WHERE hearing
--? How many magistrates have some case? => SELECT COUNT magistrate WHERE court_case
--? Show the name and county of courthouses with a youth panellist. => SELECT courthouse.court_name , courthouse.county WHERE youth_panellist
--? how many counties have any magistrates => SELECT COUNT courthouse.county WHERE magistrate
--? List the reference and offence of cases where the fine paid is less than the fine imposed. => SELECT court_case.reference , court_case.offence WHERE court_case.fine_paid < court_case.fine_imposed
--? who else has the same occupation as Helen Ward => SELECT magistrate.full_name WHERE magistrate.occupation = [ SELECT magistrate.occupation WHERE magistrate.full_name = {Helen Ward} ] AND magistrate.full_name != {Helen Ward}
--? cases filed after CR-204 => SELECT court_case.reference WHERE court_case.date_of_filing > [ SELECT court_case.date_of_filing WHERE court_case.reference = {CR-204} ]
--? Count the hearings whose wait was longer than the average wait. => SELECT COUNT hearing WHERE hearing.wait_mins > [ SELECT AVG hearing.wait_mins ]
--? Which courthouses have at least 2 magistrates appointed after 2000? => SELECT courthouse.court_name WHERE magistrate.year_appointed > {2000} HAVING COUNT magistrate >= {2}
--? Find the offences with total fines imposed above 1000 and total fines paid below 500. => SELECT court_case.offence HAVING SUM court_case.fine_imposed > {1000} AND SUM court_case.fine_paid < {500}
--? magistrates apart from those with two or more cases => SELECT magistrate.full_name HAVING COUNT court_case < {two}
--? Which offences have more than 1 guilty plea case? => SELECT court_case.offence WHERE court_case.plea = {guilty} HAVING COUNT court_case > {1}
--? courthouses newest to oldest => SELECT courthouse.court_name ORDER courthouse.built_year DESC
--? Show the magistrates ordered by how many cases each has, from most to least. => SELECT magistrate.full_name ORDER COUNT court_case DESC
--? offences with counts, most frequent first => SELECT court_case.offence , COUNT court_case ORDER COUNT court_case DESC
--? List case references in ascending order of date of verdict. => SELECT court_case.reference ORDER court_case.date_of_verdict ASC
--? Medway's cases => SELECT court_case.reference WHERE courthouse.court_name = {Medway}
--? How many cases does Basildon have? => SELECT COUNT court_case WHERE courthouse.court_name = {Basildon}
--? How many cases were transferred from Margate? => SELECT COUNT court_case WHERE court_case.transferred_from = {Margate}
--? Medway's longest hearing => SELECT hearing.hearing_no WHERE courthouse.court_name = {Medway} ORDER hearing.length_mins DESC TOP 1
--? which court has CR-377 => SELECT courthouse.court_name WHERE court_case.reference = {CR-377}
--? number of hearings at KE-01 => SELECT COUNT hearing WHERE courthouse.court_code = {KE-01}
--? When were Raj Mehta's hearings? => SELECT hearing.held_on WHERE magistrate.full_name = {Raj Mehta}
--? offences dealt with at Margate => SELECT court_case.offence WHERE courthouse.court_name = {Margate}
--? Who sat on the most hearings? => SELECT magistrate.full_name ORDER COUNT hearing DESC TOP 1
--? Which courthouse imposed the most in fines overall? => SELECT courthouse.court_name ORDER SUM court_case.fine_imposed DESC TOP 1
--? Find the county with the most theft cases. => SELECT courthouse.county WHERE court_case.offence = {theft} ORDER COUNT court_case DESC TOP 1
--? Which offence takes up the most hearing minutes in total? => SELECT court_case.offence ORDER SUM hearing.length_mins DESC TOP 1
--? Who was the defendant in CR-118? => SELECT ? WHERE court_case.reference = {CR-118}
--? How old is Grace Obi? => SELECT ? WHERE magistrate.full_name = {Grace Obi}
--? names of the witnesses in CR-204 => SELECT ? WHERE court_case.reference = {CR-204}
--? What is the average prison term for assault? => SELECT AVG ? WHERE court_case.offence = {assault}
