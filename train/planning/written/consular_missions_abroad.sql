CREATE TABLE Post (PostKey INTEGER PRIMARY KEY, PostCode TEXT, City TEXT, Continent TEXT, YearOpened INTEGER, CounterCount INTEGER, AnnualRent INTEGER);
INSERT INTO Post VALUES (1,'BOS','Boston','America',1929,4,310000),(2,'NBO','Nairobi','Africa',1979,2,90000),(3,'BKK','Bangkok','Asia',2014,6,150000),(4,'OSA','Osaka','Asia',2001,1,220000),(5,'LIM','Lima','America',2019,2,70000);
CREATE TABLE Officer (OfficerKey INTEGER PRIMARY KEY, Name TEXT, Sex TEXT, Grade TEXT, BirthYear INTEGER, NumberOfLanguages INTEGER, PostKey INTEGER REFERENCES Post(PostKey));
INSERT INTO Officer VALUES (1,'Aoife Burke','F','consul',1971,3,1),(2,'Mark Tully','M','clerk',1994,1,1),(3,'Zara Quinn','F','attache',1986,4,3),(4,'Colm Hayes','M','consul',1965,2,2),(5,'Orla Dunne','F','clerk',1999,2,4);
CREATE TABLE Notary (NotaryKey INTEGER PRIMARY KEY, OfficerKey INTEGER REFERENCES Officer(OfficerKey), SealNumber TEXT, CommissionYear INTEGER);
INSERT INTO Notary VALUES (1,1,'S-410',2004),(2,4,'S-277',1998),(3,3,'S-902',2020);
CREATE TABLE VisaType (TypeKey INTEGER PRIMARY KEY, TypeName TEXT, StandardFee INTEGER, ExpressFee INTEGER, ValidMonths INTEGER);
INSERT INTO VisaType VALUES (1,'tourist',60,110,3),(2,'student',150,260,12),(3,'work',300,500,24),(4,'transit',25,40,1),(5,'family',120,200,36);
CREATE TABLE Application (ApplicationKey INTEGER PRIMARY KEY, Applicant TEXT, Nationality TEXT, TypeKey INTEGER REFERENCES VisaType(TypeKey), OfficerKey INTEGER REFERENCES Officer(OfficerKey), LodgedDate DATE, DecisionDate DATE, Outcome TEXT, TargetDays INTEGER, DaysTaken INTEGER, DependantCount INTEGER, ReferredBy TEXT);
INSERT INTO Application VALUES (1,'Ana Lima','Brazil',2,1,'2023-04-03','2023-04-24','granted',30,21,0,'Lima'),(2,'Joe Kamau','Kenya',3,4,'2024-01-15','2024-03-20','refused',45,65,3,'Boston'),(3,'Mali Srisai','Thailand',1,3,'2024-06-02','2024-06-09','granted',10,7,1,'Osaka'),(4,'Wei Tan','China',1,3,'2022-10-11','2022-10-31','withdrawn',10,20,2,'Nairobi'),(5,'Rui Costa','Brazil',5,2,'2024-08-19','2024-10-01','granted',60,43,2,'Bangkok');
--? Show the applicant, decision date and outcome of applications from Brazil, ordered by lodged date. => SELECT Application.Applicant , Application.DecisionDate , Application.Outcome WHERE Application.Nationality = {Brazil} ORDER Application.LodgedDate ASC
--? List the name, grade, birth year and post city of female officers. => SELECT Officer.Name , Officer.Grade , Officer.BirthYear , Post.City WHERE Officer.Sex = {female}
--? type name, express fee and valid months, cheapest standard fee first => SELECT VisaType.TypeName , VisaType.ExpressFee , VisaType.ValidMonths ORDER VisaType.StandardFee ASC
--? What are the post code, annual rent and year opened of posts in Asia? => SELECT Post.PostCode , Post.AnnualRent , Post.YearOpened WHERE Post.Continent = {Asia}
--? seal number, name and commission year of the notaries => SELECT Notary.SealNumber , Officer.Name , Notary.CommissionYear
--? Find the nationality, days taken, applicant and visa type name of granted applications. Sort by days taken descending. => SELECT Application.Nationality , Application.DaysTaken , Application.Applicant , VisaType.TypeName WHERE Application.Outcome = {granted} ORDER Application.DaysTaken DESC
--? applicant, lodged date and target days for those referred by Boston => SELECT Application.Applicant , Application.LodgedDate , Application.TargetDays WHERE Application.ReferredBy = {Boston}
--? Return the officer name, applicant and outcome for applications lodged in 2024. => SELECT Officer.Name , Application.Applicant , Application.Outcome WHERE Application.LodgedDate = {2024}
--? average standard and express fee => SELECT AVG VisaType.StandardFee , AVG VisaType.ExpressFee
--? For each outcome, find the least, most and mean days taken for applications lodged after 2022. => SELECT Application.Outcome , MIN Application.DaysTaken , MAX Application.DaysTaken , AVG Application.DaysTaken WHERE Application.LodgedDate > {2022}
--? What are the maximum rent and counter count in Asia? => SELECT MAX Post.AnnualRent , MAX Post.CounterCount WHERE Post.Continent = {Asia}
--? Show the total and average rent per continent for posts opened since 1970. => SELECT Post.Continent , SUM Post.AnnualRent , AVG Post.AnnualRent WHERE Post.YearOpened >= {1970}
--? earliest and latest birth year of clerks => SELECT MIN Officer.BirthYear , MAX Officer.BirthYear WHERE Officer.Grade = {clerks}
--? Give each nationality with its number of granted applications and total dependants. => SELECT Application.Nationality , COUNT Application , SUM Application.DependantCount WHERE Application.Outcome = {granted}
--? granted Brazilian student applications => SELECT Application.Applicant WHERE Application.Outcome = {granted} AND Application.Nationality = {Brazilian} AND VisaType.TypeName = {student}
--? Find the cities of posts in Asia that opened in 2001 or before. => SELECT Post.City WHERE Post.Continent = {Asia} AND Post.YearOpened <= {2001}
--? Which officers were born before 1970 or after 1995? => SELECT Officer.Name WHERE Officer.BirthYear < {1970} OR Officer.BirthYear > {1995}
--? Show the codes of posts opened in 2010 or later, but not in America. => SELECT Post.PostCode WHERE Post.YearOpened >= {2010} AND Post.Continent != {America}
--? women in grades other than clerk => SELECT Officer.Name WHERE Officer.Sex = {women} AND Officer.Grade != {clerk}
--? List the visa types valid for at least 12 months whose express fee is at most 300. => SELECT VisaType.TypeName WHERE VisaType.ValidMonths >= {12} AND VisaType.ExpressFee <= {300}
--? How many tourist applications at the Bangkok post took under 10 days? => SELECT COUNT Application WHERE VisaType.TypeName = {tourist} AND Post.City = {Bangkok} AND Application.DaysTaken < {10}
--? officers with at least 2 languages => SELECT Officer.Name WHERE Officer.NumberOfLanguages >= {2}
--? officers with at least 2 applications => SELECT Officer.Name HAVING COUNT Application >= {2}
--? What is the most common outcome of applications with more than 1 dependant? => SELECT Application.Outcome WHERE Application.DependantCount > {1} ORDER COUNT Application DESC TOP 1
--? How many posts have more than one officer? => SELECT COUNT Post HAVING COUNT Officer > {one}
--? Show the names and grades of the notaries. => SELECT Officer.Name , Officer.Grade WHERE Notary
--? who is the youngest notary => SELECT Officer.Name WHERE Notary ORDER Officer.BirthYear DESC TOP 1
--? who is the youngest officer => SELECT Officer.Name ORDER Officer.BirthYear DESC TOP 1
--? Find the average standard fee of visa types that someone has applied for. => SELECT AVG VisaType.StandardFee WHERE Application
--? Which cities have a notary? => SELECT Post.City WHERE Notary
--? How many posts have handled any application? => SELECT COUNT Post WHERE Application
--? What is the total rent of the posts that have an officer? => SELECT SUM Post.AnnualRent WHERE Officer
--? Find the applicants whose days taken exceeded the target days. => SELECT Application.Applicant WHERE Application.DaysTaken > Application.TargetDays
--? officers born before Zara Quinn => SELECT Officer.Name WHERE Officer.BirthYear < [ SELECT Officer.BirthYear WHERE Officer.Name = {Zara Quinn} ]
--? Show the city and continent of posts with above average rent. => SELECT Post.City , Post.Continent WHERE Post.AnnualRent > [ SELECT AVG Post.AnnualRent ]
--? Give the codes of posts opened earlier than all the posts in Asia. => SELECT Post.PostCode WHERE Post.YearOpened < [ SELECT MIN Post.YearOpened WHERE Post.Continent = {Asia} ]
--? Which nationalities have at least two granted applications? => SELECT Application.Nationality WHERE Application.Outcome = {granted} HAVING COUNT Application >= {two}
--? Find the continents with more than 1 post and total rent under 375000. => SELECT Post.Continent HAVING COUNT Post > {1} AND SUM Post.AnnualRent < {375000}
--? visa types except those with at least 2 applications => SELECT VisaType.TypeName HAVING COUNT Application < {2}
--? Show the male officers whose applications average more than 50 days taken. => SELECT Officer.Name WHERE Officer.Sex = {male} HAVING AVG Application.DaysTaken > {50}
--? officers youngest to oldest => SELECT Officer.Name ORDER Officer.BirthYear DESC
--? List the visa types in order of how many applications each has, highest first. => SELECT VisaType.TypeName ORDER COUNT Application DESC
--? outcomes with counts, least common first => SELECT Application.Outcome , COUNT Application ORDER COUNT Application ASC
--? Sort the post cities by rent from high to low. => SELECT Post.City ORDER Post.AnnualRent DESC
--? Boston's applicants => SELECT Application.Applicant WHERE Post.City = {Boston}
--? how many applications at Nairobi => SELECT COUNT Application WHERE Post.City = {Nairobi}
--? how many applications were referred by Nairobi => SELECT COUNT Application WHERE Application.ReferredBy = {Nairobi}
--? Whose was Bangkok's slowest application? => SELECT Application.Applicant WHERE Post.City = {Bangkok} ORDER Application.DaysTaken DESC TOP 1
--? visa types handled at BKK => SELECT VisaType.TypeName WHERE Post.PostCode = {BKK}
--? In which city did Joe Kamau apply? => SELECT Post.City WHERE Application.Applicant = {Joe Kamau}
--? Who deals with student visas? => SELECT Officer.Name WHERE VisaType.TypeName = {student}
--? seal numbers at BOS => SELECT Notary.SealNumber WHERE Post.PostCode = {BOS}
--? Which city handles the most applications? => SELECT Post.City ORDER COUNT Application DESC TOP 1
--? Who refused the most applications? => SELECT Officer.Name WHERE Application.Outcome = {refused} ORDER COUNT Application DESC TOP 1
--? Find the visa type with the most dependants in total. => SELECT VisaType.TypeName ORDER SUM Application.DependantCount DESC TOP 1
--? continent with the fewest officers => SELECT Post.Continent ORDER COUNT Officer ASC TOP 1
--? Which school did Orla Dunne attend? => SELECT ? WHERE Officer.Name = {Orla Dunne}
--? Wei Tan's passport number => SELECT ? WHERE Application.Applicant = {Wei Tan}
--? What is the street address of the Osaka post? => SELECT ? WHERE Post.City = {Osaka}
--? List the applicants from youngest to oldest. => SELECT Application.Applicant ORDER ? DESC
