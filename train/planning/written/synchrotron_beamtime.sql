CREATE TABLE Institutes (InstituteId INTEGER PRIMARY KEY, Acronym TEXT, FullName TEXT, Country TEXT, FoundedYear INTEGER, LabCount INTEGER);
INSERT INTO Institutes VALUES (1,'KIM','Kiel Materials Centre','Germany',1974,14),(2,'LBS','Lyon Biostructure','France',2002,6),(3,'TCI','Turin Catalysis Institute','Italy',1991,9),(4,'DPL','Dresden Photon Lab','Germany',2013,2),(5,'UNS','Uppsala Nanoscience','Sweden',2008,1);
CREATE TABLE Scientists (ScientistId INTEGER PRIMARY KEY, Name TEXT, Field TEXT, Age INTEGER, NumberOfPatents INTEGER, InstituteId INTEGER REFERENCES Institutes(InstituteId));
INSERT INTO Scientists VALUES (1,'Jana Vogt','physics',47,3,1),(2,'Luc Perrin','biology',35,0,2),(3,'Gia Conti','chemistry',52,7,3),(4,'Emil Roth','physics',29,1,1),(5,'Siv Holm','chemistry',41,2,5);
CREATE TABLE Reviewers (ReviewerId INTEGER PRIMARY KEY, ScientistId INTEGER REFERENCES Scientists(ScientistId), Panel TEXT, TermEndYear INTEGER);
INSERT INTO Reviewers VALUES (1,1,'magnetism',2026),(2,3,'surfaces',2025),(3,5,'surfaces',2028);
CREATE TABLE Beamlines (BeamlineId INTEGER PRIMARY KEY, Code TEXT, Technique TEXT, Energy REAL, SpotSize REAL, DetectorCount INTEGER);
INSERT INTO Beamlines VALUES (1,'ID-11','diffraction',80,0.5,3),(2,'BM-29','scattering',15,200,1),(3,'ID-26','spectroscopy',25,50,2),(4,'ID-19','tomography',120,1,4),(5,'BM-01','diffraction',22,100,1);
CREATE TABLE Experiments (ExperimentId INTEGER PRIMARY KEY, Title TEXT, ScientistId INTEGER REFERENCES Scientists(ScientistId), BeamlineId INTEGER REFERENCES Beamlines(BeamlineId), SubmissionDate DATE, RunDate DATE, ShiftsRequested INTEGER, ShiftsGranted INTEGER, Score REAL, Sponsor TEXT);
INSERT INTO Experiments VALUES (1,'Strained Alloys',1,1,'2022-03-01','2022-10-12',12,9,8.4,'Lyon Biostructure'),(2,'Capsid Folding',2,2,'2023-02-20','2023-07-03',6,6,9.1,'Horizon Fund'),(3,'Copper Sites',3,3,'2023-09-10','2024-02-14',15,12,7.2,'Kiel Materials Centre'),(4,'Battery Cracks',1,4,'2024-03-04','2024-09-21',9,10,8.8,'Turin Catalysis Institute'),(5,'Thin Oxides',4,1,'2020-09-15','2021-04-06',18,6,6,'Horizon Fund');
--? Show the title, run date and shifts granted of experiments scoring above 7, ordered by submission date. => SELECT Experiments.Title , Experiments.RunDate , Experiments.ShiftsGranted WHERE Experiments.Score > {7} ORDER Experiments.SubmissionDate ASC
--? List the name, field, age and institute acronym of each scientist. => SELECT Scientists.Name , Scientists.Field , Scientists.Age , Institutes.Acronym
--? code, spot size and energy of diffraction beamlines => SELECT Beamlines.Code , Beamlines.SpotSize , Beamlines.Energy WHERE Beamlines.Technique = {diffraction}
--? What are the full name, founded year and lab count of German institutes, newest first? => SELECT Institutes.FullName , Institutes.FoundedYear , Institutes.LabCount WHERE Institutes.Country = {German} ORDER Institutes.FoundedYear DESC
--? panel, term end year and name for the reviewers => SELECT Reviewers.Panel , Reviewers.TermEndYear , Scientists.Name
--? Find the beamline code, title, shifts requested and score of experiments run in 2024. Put the best score first. => SELECT Beamlines.Code , Experiments.Title , Experiments.ShiftsRequested , Experiments.Score WHERE Experiments.RunDate = {2024} ORDER Experiments.Score DESC
--? Give the title, score and submission date of experiments whose sponsor is Lyon Biostructure. => SELECT Experiments.Title , Experiments.Score , Experiments.SubmissionDate WHERE Experiments.Sponsor = {Lyon Biostructure}
--? sponsor, title and scientist name, sorted by title => SELECT Experiments.Sponsor , Experiments.Title , Scientists.Name ORDER Experiments.Title ASC
--? max energy and spot size => SELECT MAX Beamlines.Energy , MAX Beamlines.SpotSize
--? For each field, find the total shifts requested and granted for experiments submitted after 2021. => SELECT Scientists.Field , SUM Experiments.ShiftsRequested , SUM Experiments.ShiftsGranted WHERE Experiments.SubmissionDate > {2021}
--? What are the mean, lowest and highest score on ID-11? => SELECT AVG Experiments.Score , MIN Experiments.Score , MAX Experiments.Score WHERE Beamlines.Code = {ID-11}
--? average age and number of patents in chemistry => SELECT AVG Scientists.Age , AVG Scientists.NumberOfPatents WHERE Scientists.Field = {chemistry}
--? Show the minimum and maximum age of physics scientists in each country. => SELECT Institutes.Country , MIN Scientists.Age , MAX Scientists.Age WHERE Scientists.Field = {physics}
--? Per technique, give the number of experiments and their average score. => SELECT Beamlines.Technique , COUNT Experiments , AVG Experiments.Score
--? German physics scientists aged at most 30 => SELECT Scientists.Name WHERE Institutes.Country = {German} AND Scientists.Field = {physics} AND Scientists.Age <= {30}
--? Find the acronyms of institutes founded before 1980 or after 2010. => SELECT Institutes.Acronym WHERE Institutes.FoundedYear < {1980} OR Institutes.FoundedYear > {2010}
--? Give the full names of institutes founded in 2002 or later but not in Germany. => SELECT Institutes.FullName WHERE Institutes.FoundedYear >= {2002} AND Institutes.Country != {Germany}
--? Which diffraction experiments ran in 2021 or before? => SELECT Experiments.Title WHERE Beamlines.Technique = {diffraction} AND Experiments.RunDate <= {2021}
--? beamlines other than tomography with energy over 20 => SELECT Beamlines.Code WHERE Beamlines.Technique != {tomography} AND Beamlines.Energy > {20}
--? Who on the surfaces panel is older than 45? => SELECT Scientists.Name WHERE Reviewers.Panel = {surfaces} AND Scientists.Age > {45}
--? Count the experiments submitted since 2023 with a score of at least 8 and fewer than 10 shifts granted. => SELECT COUNT Experiments WHERE Experiments.SubmissionDate >= {2023} AND Experiments.Score >= {8} AND Experiments.ShiftsGranted < {10}
--? scientists with more than 1 patent => SELECT Scientists.Name WHERE Scientists.NumberOfPatents > {1}
--? scientists with more than 1 experiment => SELECT Scientists.Name HAVING COUNT Experiments > {1}
--? What is the most common field of scientists with at least two patents? => SELECT Scientists.Field WHERE Scientists.NumberOfPatents >= {two} ORDER COUNT Scientists DESC TOP 1
--? How many beamlines have 3 or more detectors? => SELECT COUNT Beamlines WHERE Beamlines.DetectorCount >= {3}
--? Show the names and fields of the reviewers. => SELECT Scientists.Name , Scientists.Field WHERE Reviewers
--? Show the names and fields of the scientists. => SELECT Scientists.Name , Scientists.Field
--? how old are the reviewers on average => SELECT AVG Scientists.Age WHERE Reviewers
--? How many beamlines have hosted an experiment? => SELECT COUNT Beamlines WHERE Experiments
--? countries that have a reviewer => SELECT DISTINCT Institutes.Country WHERE Reviewers
--? Find the total number of patents of scientists who have run some experiment. => SELECT SUM Scientists.NumberOfPatents WHERE Experiments
--? oldest reviewer => SELECT Scientists.Name WHERE Reviewers ORDER Scientists.Age DESC TOP 1
--? Which experiments were granted fewer shifts than they requested? => SELECT Experiments.Title WHERE Experiments.ShiftsGranted < Experiments.ShiftsRequested
--? Find the title and sponsor of experiments with a score above the average. => SELECT Experiments.Title , Experiments.Sponsor WHERE Experiments.Score > [ SELECT AVG Experiments.Score ]
--? who else is in the same field as Gia Conti => SELECT Scientists.Name WHERE Scientists.Field = [ SELECT Scientists.Field WHERE Scientists.Name = {Gia Conti} ] AND Scientists.Name != {Gia Conti}
--? List the beamlines with a higher energy than all diffraction beamlines. => SELECT Beamlines.Code WHERE Beamlines.Energy > [ SELECT MAX Beamlines.Energy WHERE Beamlines.Technique = {diffraction} ]
--? Who has at least 2 experiments that scored over 8? => SELECT Scientists.Name WHERE Experiments.Score > {8} HAVING COUNT Experiments >= {2}
--? Find the fields with an average age above 35 and more than 5 patents in total. => SELECT Scientists.Field HAVING AVG Scientists.Age > {35} AND SUM Scientists.NumberOfPatents > {5}
--? beamlines except those with at least two experiments => SELECT Beamlines.Code HAVING COUNT Experiments < {two}
--? Show the sponsors whose experiments run after 2020 were granted over 10 shifts in total. => SELECT Experiments.Sponsor WHERE Experiments.RunDate > {2020} HAVING SUM Experiments.ShiftsGranted > {10}
--? scientists, youngest first => SELECT Scientists.Name ORDER Scientists.Age ASC
--? List institute acronyms ordered by how many scientists each has, descending. => SELECT Institutes.Acronym ORDER COUNT Scientists DESC
--? techniques with their beamline counts, smallest to largest => SELECT Beamlines.Technique , COUNT Beamlines ORDER COUNT Beamlines ASC
--? Give the experiment titles from the worst score to the best. => SELECT Experiments.Title ORDER Experiments.Score ASC
--? Kiel Materials Centre's experiments => SELECT Experiments.Title WHERE Institutes.FullName = {Kiel Materials Centre}
--? how many experiments by Lyon Biostructure => SELECT COUNT Experiments WHERE Institutes.FullName = {Lyon Biostructure}
--? What did Turin Catalysis Institute sponsor? => SELECT Experiments.Title WHERE Experiments.Sponsor = {Turin Catalysis Institute}
--? KIM's best scoring experiment => SELECT Experiments.Title WHERE Institutes.Acronym = {KIM} ORDER Experiments.Score DESC TOP 1
--? Who has used BM-29? => SELECT Scientists.Name WHERE Beamlines.Code = {BM-29}
--? which beamlines does TCI use => SELECT Beamlines.Code WHERE Institutes.Acronym = {TCI}
--? What country is Thin Oxides from? => SELECT Institutes.Country WHERE Experiments.Title = {Thin Oxides}
--? techniques Jana Vogt has used => SELECT Beamlines.Technique WHERE Scientists.Name = {Jana Vogt}
--? Which institute ran the most experiments? => SELECT Institutes.FullName ORDER COUNT Experiments DESC TOP 1
--? Who was granted the most shifts overall? => SELECT Scientists.Name ORDER SUM Experiments.ShiftsGranted DESC TOP 1
--? Find the country that requested the fewest shifts in total. => SELECT Institutes.Country ORDER SUM Experiments.ShiftsRequested ASC TOP 1
--? most used technique in physics => SELECT Beamlines.Technique WHERE Scientists.Field = {physics} ORDER COUNT Experiments DESC TOP 1
--? How many papers has Siv Holm published? => SELECT ? WHERE Scientists.Name = {Siv Holm}
--? What did Copper Sites cost? => SELECT ? WHERE Experiments.Title = {Copper Sites}
--? who manufactured the detectors on ID-19 => SELECT ? WHERE Beamlines.Code = {ID-19}
--? Show the name and salary of biology scientists. => SELECT Scientists.Name , ? WHERE Scientists.Field = {biology}
