CREATE TABLE companies (company_id INTEGER PRIMARY KEY, short_name TEXT, registered_name TEXT, country TEXT, year_formed INTEGER, turnover REAL);
CREATE TABLE broadcasters (company_id INTEGER PRIMARY KEY REFERENCES companies(company_id), funding TEXT, channel_count INTEGER);
CREATE TABLE shoots (shoot_id INTEGER PRIMARY KEY, company_id INTEGER REFERENCES companies(company_id), working_title TEXT, genre TEXT, budgeted REAL, spent REAL);
CREATE TABLE loans (loan_id INTEGER PRIMARY KEY, shoot_id INTEGER REFERENCES shoots(shoot_id), date_out DATE, date_due DATE, date_back DATE, sponsor TEXT);
CREATE TABLE signs (sign_id INTEGER PRIMARY KEY, rack_code TEXT, wording TEXT, colour TEXT, gas TEXT, year_made INTEGER, width_cm INTEGER, watts INTEGER, number_of_tubes INTEGER);
CREATE TABLE loan_lines (loan_id INTEGER REFERENCES loans(loan_id), sign_id INTEGER REFERENCES signs(sign_id), weeks INTEGER, charge REAL);
INSERT INTO companies VALUES (1,'Redkite','Redkite Pictures Ltd','Wales',1996,4200),(2,'Norvision','Norvision Media AS','Norway',1960,90000),(3,'Tinroof','Tinroof Creative LLC','Canada',2014,800),(4,'Telsur','Telsur Television SA','Spain',1989,56000),(5,'Moth','Moth and Flame Ltd','Wales',2021,150);
INSERT INTO broadcasters VALUES (2,'public',4),(4,'commercial',7),(1,'commercial',1);
INSERT INTO shoots VALUES (1,1,'Last Orders','drama',9000,9800),(2,2,'Cold Harbour','thriller',15000,12000),(3,1,'Two Left Feet','comedy',4000,4000),(4,3,'Fizz','advert',2500,3100),(5,4,'Midnight Bus','drama',7000,1200);
INSERT INTO loans VALUES (1,1,'2024-01-08','2024-02-05','2024-02-09','Norvision'),(2,2,'2023-05-02','2023-06-13','2023-06-12','Redkite'),(3,1,'2024-03-04','2024-03-11','2024-03-11','Telsur'),(4,4,'2024-10-14','2024-10-28',NULL,'Redkite'),(5,3,'2022-07-01','2022-07-22','2022-07-30','Tinroof');
INSERT INTO signs VALUES (1,'R-07','Motel','red','neon',1958,210,300,5),(2,'R-19','Cocktails','blue','argon',1974,140,180,9),(3,'S-02','Diner','red','neon',1962,180,240,6),(4,'S-44','Tattoo','green','argon',2001,90,75,2),(5,'T-13','Karaoke','pink','helium',2016,120,110,1);
INSERT INTO loan_lines VALUES (1,2,4,640),(1,3,3,600),(2,1,6,1500),(4,2,2,320),(5,4,3,210);
--? Show the wording, colour and year made of signs wider than 100 cm, sorted by watts descending. => SELECT signs.wording , signs.colour , signs.year_made WHERE signs.width_cm > {100} ORDER signs.watts DESC
--? Find the registered name, turnover and year formed of the Welsh companies. => SELECT companies.registered_name , companies.turnover , companies.year_formed WHERE companies.country = {Welsh}
--? For each drama, give the working title, the budgeted amount and the company's short name. => SELECT shoots.working_title , shoots.budgeted , companies.short_name WHERE shoots.genre = {drama}
--? List the loan id, date due, sponsor and working title of all loans, ordered by date out. => SELECT loans.loan_id , loans.date_due , loans.sponsor , shoots.working_title ORDER loans.date_out ASC
--? rack code, watts and width of argon signs, newest first => SELECT signs.rack_code , signs.watts , signs.width_cm WHERE signs.gas = {argon} ORDER signs.year_made DESC
--? What are the funding, registered name and country of broadcasters with turnover above 5000? => SELECT broadcasters.funding , companies.registered_name , companies.country WHERE companies.turnover > {5000}
--? Give the amount spent, genre and working title of every shoot in decreasing order of the budgeted amount. => SELECT shoots.spent , shoots.genre , shoots.working_title ORDER shoots.budgeted DESC
--? wording, weeks and charge on loan 1 => SELECT signs.wording , loan_lines.weeks , loan_lines.charge WHERE loans.loan_id = {1}
--? Find the average width and watts of signs made before 1980. => SELECT AVG signs.width_cm , AVG signs.watts WHERE signs.year_made < {1980}
--? For each genre, what are the maximum budgeted and spent amounts? => SELECT shoots.genre , MAX shoots.budgeted , MAX shoots.spent
--? Show the lowest, highest and total charge for each colour, for lines of at least 3 weeks. => SELECT signs.colour , MIN loan_lines.charge , MAX loan_lines.charge , SUM loan_lines.charge WHERE loan_lines.weeks >= {3}
--? total weeks and charge for R-19 => SELECT SUM loan_lines.weeks , SUM loan_lines.charge WHERE signs.rack_code = {R-19}
--? By country, give the mean and the smallest turnover of companies formed after 1980. => SELECT companies.country , AVG companies.turnover , MIN companies.turnover WHERE companies.year_formed > {1980}
--? earliest and latest year made for red signs => SELECT MIN signs.year_made , MAX signs.year_made WHERE signs.colour = {red}
--? red neon signs from 1960 or before => SELECT signs.wording WHERE signs.colour = {red} AND signs.gas = {neon} AND signs.year_made <= {1960}
--? Find the rack codes of signs made before 1960 or after 2010. => SELECT signs.rack_code WHERE signs.year_made < {1960} OR signs.year_made > {2010}
--? Show the short names of companies formed in 2014 or later but not in Wales. => SELECT companies.short_name WHERE companies.year_formed >= {2014} AND companies.country != {Wales}
--? Which signs draw at most 200 watts, are over 100 cm wide and use a gas other than helium? => SELECT signs.wording WHERE signs.watts <= {200} AND signs.width_cm > {100} AND signs.gas != {helium}
--? Spanish drama shoots that spent under 2000 => SELECT shoots.working_title WHERE companies.country = {Spanish} AND shoots.genre = {drama} AND shoots.spent < {2000}
--? Count the loans for the advert genre that went out in 2024 and are not back. => SELECT COUNT loans WHERE shoots.genre = {advert} AND loans.date_out = {2024} AND loans.date_back MISSING
--? Give the registered names of commercial broadcasters formed no later than 1990. => SELECT companies.registered_name WHERE broadcasters.funding = {commercial} AND companies.year_formed <= {1990}
--? signs with at least two tubes => SELECT signs.wording WHERE signs.number_of_tubes >= {two}
--? signs with at least two loans => SELECT signs.wording HAVING COUNT loans >= {two}
--? What is the most common gas among signs with more than 2 tubes? => SELECT signs.gas WHERE signs.number_of_tubes > {2} ORDER COUNT signs DESC TOP 1
--? How many channels does Telsur have? => SELECT broadcasters.channel_count WHERE companies.short_name = {Telsur}
--? Show the short names of the broadcasters. => SELECT companies.short_name WHERE broadcasters
--? total turnover of broadcasters => SELECT SUM companies.turnover WHERE broadcasters
--? total turnover of companies => SELECT SUM companies.turnover
--? Which shoots have some loan? => SELECT shoots.working_title WHERE loans
--? How many countries have a company with a shoot? => SELECT COUNT companies.country WHERE shoots
--? Find the mean width of the signs that were ever loaned. => SELECT AVG signs.width_cm WHERE loan_lines
--? how many genres have loans => SELECT COUNT shoots.genre WHERE loans
--? Show the shoots whose budgeted amount is smaller than the amount spent. => SELECT shoots.working_title WHERE shoots.budgeted < shoots.spent
--? loans that came back after the due date => SELECT loans.loan_id WHERE loans.date_back > loans.date_due
--? Find the signs made before any argon sign. => SELECT signs.wording WHERE signs.year_made < [ SELECT MIN signs.year_made WHERE signs.gas = {argon} ]
--? Which shoots have the same genre as Midnight Bus? => SELECT shoots.working_title WHERE shoots.genre = [ SELECT shoots.genre WHERE shoots.working_title = {Midnight Bus} ]
--? Find the shoots with 2 or more loans that went out in 2024. => SELECT shoots.working_title WHERE loans.date_out = {2024} HAVING COUNT loans >= {2}
--? Which gases have more than 1 sign and average watts above 200? => SELECT signs.gas HAVING COUNT signs > {1} AND AVG signs.watts > {200}
--? List the registered names of all companies except those with at least two shoots. => SELECT companies.registered_name EXCEPT SELECT companies.registered_name HAVING COUNT shoots >= {two}
--? blue signs that earned over 900 in total => SELECT signs.wording WHERE signs.colour = {blue} HAVING SUM loan_lines.charge > {900}
--? signs from oldest to newest => SELECT signs.wording ORDER signs.year_made ASC
--? Show company short names ordered by how many loans each has, highest first. => SELECT companies.short_name ORDER COUNT loans DESC
--? Give every genre and its number of shoots, in ascending order of that number. => SELECT shoots.genre , COUNT shoots ORDER COUNT shoots ASC
--? rack codes widest to narrowest => SELECT signs.rack_code ORDER signs.width_cm DESC
--? Redkite's loans => SELECT loans.loan_id WHERE companies.short_name = {Redkite}
--? loans whose sponsor is Redkite => SELECT loans.loan_id WHERE loans.sponsor = {Redkite}
--? How many loans has Norvision had? => SELECT COUNT loans WHERE companies.short_name = {Norvision}
--? Tinroof's widest sign => SELECT signs.wording WHERE companies.short_name = {Tinroof} ORDER signs.width_cm DESC TOP 1
--? Which shoots used S-02? => SELECT shoots.working_title WHERE signs.rack_code = {S-02}
--? what signs were in Cold Harbour => SELECT signs.wording WHERE shoots.working_title = {Cold Harbour}
--? When is R-19 due? => SELECT loans.date_due WHERE signs.rack_code = {R-19}
--? how much have we charged Redkite => SELECT SUM loan_lines.charge WHERE companies.short_name = {Redkite}
--? Give the short name of the company with the highest total charge. => SELECT companies.short_name ORDER SUM loan_lines.charge DESC TOP 1
--? Which shoot borrowed the most signs? => SELECT shoots.working_title ORDER COUNT signs DESC TOP 1
--? sign that's been out the most weeks overall => SELECT signs.wording ORDER SUM loan_lines.weeks DESC TOP 1
--? which country accounts for the most loans => SELECT companies.country ORDER COUNT loans DESC TOP 1
--? How bright is the Motel sign in lumens? => SELECT ? WHERE signs.wording = {Motel}
--? Who directs Last Orders? => SELECT ? WHERE shoots.working_title = {Last Orders}
--? What profit did Moth make? => SELECT ? WHERE companies.short_name = {Moth}
--? tallest green sign => SELECT signs.wording WHERE signs.colour = {green} ORDER ? DESC TOP 1
