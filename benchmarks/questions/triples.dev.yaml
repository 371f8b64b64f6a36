- facts: |
    Priya Nair | works in | Platform
    Priya Nair | earns | 98000
    Priya Nair | started on | 2016-03-01
    Priya Nair | knows | Go
    Priya Nair | knows | Python
    Tom Becker | works in | Platform
    Tom Becker | reports to | Priya Nair
    Tom Becker | earns | 72000
    Tom Becker | started on | 2019-07-15
    Tom Becker | knows | Go
    Lena Fischer | works in | Design
    Lena Fischer | reports to | Priya Nair
    Lena Fischer | earns | 81000
    Lena Fischer | started on | 2018-01-08
    Lena Fischer | knows | Figma
    Omar Haddad | works in | Analytics
    Omar Haddad | reports to | Priya Nair
    Omar Haddad | earns | 85000
    Omar Haddad | started on | 2017-10-02
    Omar Haddad | knows | Python
    Omar Haddad | knows | SQL
    Sofia Rossi | works in | Design
    Sofia Rossi | reports to | Lena Fischer
    Sofia Rossi | earns | 56000
    Sofia Rossi | started on | 2022-05-09
    Sofia Rossi | knows | Figma
    Sofia Rossi | knows | CSS
    Jack Doyle | works in | Analytics
    Jack Doyle | reports to | Omar Haddad
    Jack Doyle | earns | 61000
    Jack Doyle | started on | 2021-02-22
    Jack Doyle | knows | SQL
    Mei Tan | works in | Platform
    Mei Tan | reports to | Tom Becker
    Mei Tan | earns | 54000
    Mei Tan | started on | 2023-09-04
    Mei Tan | knows | Python
    Platform | is based in | Dublin
    Platform | has a budget of | 400000
    Design | is based in | Lisbon
    Design | has a budget of | 150000
    Analytics | is based in | Dublin
    Analytics | has a budget of | 220000
    Atlas | is led by | Tom Becker
    Atlas | is due on | 2025-06-30
    Atlas | is built for | Norbank
    Beacon | is led by | Sofia Rossi
    Beacon | is due on | 2025-03-14
    Beacon | is built for | Kite Air
    Comet | is led by | Omar Haddad
    Comet | is due on | 2025-11-01
    Comet | is built for | Norbank
    Dynamo | is led by | Tom Becker
    Dynamo | is due on | 2026-01-20
    Dynamo | is built for | Freshmart
  questions:
    - ["Who is Mei Tan's boss?", "Tom Becker"]
    - ["What's Lena Fischer's salary?", "81000"]
    - ["When did Jack Doyle join?", "2021-02-22"]
    - ["Who is on the Design team?", "Lena Fischer", "Sofia Rossi"]
    - ["Who knows Python?", "Priya Nair", "Omar Haddad", "Mei Tan"]
    - ["Who runs Beacon?", "Sofia Rossi"]
    - ["What is the deadline for Comet?", "2025-11-01"]
    - ["Where is Analytics located?", "Dublin"]
    - ["Which projects does Tom Becker lead?", "Atlas", "Dynamo"]
    - ["Which city is Sofia Rossi's team in?", "Lisbon"]
    - ["Who does the lead of Atlas report to?", "Priya Nair"]
    - ["Who leads the projects for Norbank?", "Tom Becker", "Omar Haddad"]
    - ["How much does Jack Doyle's manager make?", "85000"]
    - ["What is the budget of the team that Beacon's lead works in?", "150000"]
    - ["Who works in a team based in Lisbon?", "Lena Fischer", "Sofia Rossi"]
    - ["Who in Platform knows Python?", "Priya Nair", "Mei Tan"]
    - ["Which Norbank project is led by Tom Becker?", "Atlas"]
    - ["How many people work in Platform?", "3"]
    - ["How many direct reports does Priya Nair have?", "3"]
    - ["How many projects are for Norbank?", "2"]
    - ["Does Jack Doyle know SQL?", "yes"]
    - ["Is Mei Tan in Design?", "no"]
    - ["Who is paid the most?", "Priya Nair"]
    - ["Which team has the smallest budget?", "Design"]
    - ["Who started after 2021-12-31?", "Sofia Rossi", "Mei Tan"]
    - ["What is the total salary of the people in Design?", "137000"]
    - ["What is the budget of Atlas?"]
    - ["When was Tom Becker born?"]
    - ["Who does Carla Mendes report to?"]
    - ["What is Omar Haddad's email address?"]
- facts: |
    Walter Hale | born_on | 1941-04-12
    Walter Hale | born_in | York
    Walter Hale | occupation | miner
    Walter Hale | married_to | Edith Hale
    Walter Hale | lives_in | Whitby
    Edith Hale | born_on | 1944-09-30
    Edith Hale | born_in | Cork
    Edith Hale | occupation | nurse
    Edith Hale | married_to | Walter Hale
    Edith Hale | lives_in | Whitby
    Martin Hale | born_on | 1968-02-17
    Martin Hale | born_in | York
    Martin Hale | occupation | teacher
    Martin Hale | child_of | Walter Hale
    Martin Hale | child_of | Edith Hale
    Martin Hale | married_to | Anita Hale
    Martin Hale | lives_in | Bristol
    Anita Hale | born_on | 1970-06-05
    Anita Hale | born_in | Cork
    Anita Hale | occupation | dentist
    Anita Hale | married_to | Martin Hale
    Anita Hale | lives_in | Bristol
    Ruth Owens | born_on | 1972-11-23
    Ruth Owens | born_in | Whitby
    Ruth Owens | occupation | nurse
    Ruth Owens | child_of | Walter Hale
    Ruth Owens | child_of | Edith Hale
    Ruth Owens | lives_in | York
    Chloe Hale | born_on | 1997-08-14
    Chloe Hale | born_in | Bristol
    Chloe Hale | occupation | architect
    Chloe Hale | child_of | Martin Hale
    Chloe Hale | child_of | Anita Hale
    Chloe Hale | lives_in | Cork
    Ben Hale | born_on | 2001-01-09
    Ben Hale | born_in | Bristol
    Ben Hale | occupation | chef
    Ben Hale | child_of | Martin Hale
    Ben Hale | child_of | Anita Hale
    Ben Hale | lives_in | Bristol
    Isla Owens | born_on | 2003-05-27
    Isla Owens | born_in | York
    Isla Owens | occupation | nurse
    Isla Owens | child_of | Ruth Owens
    Isla Owens | lives_in | York
    Biscuit | species | dog
    Biscuit | owned_by | Ruth Owens
    Biscuit | weight_kg | 18
    Smudge | species | cat
    Smudge | owned_by | Chloe Hale
    Smudge | weight_kg | 4
    Rufus | species | dog
    Rufus | owned_by | Walter Hale
    Rufus | weight_kg | 31
    York | country | England
    Cork | country | Ireland
    Whitby | country | England
    Bristol | country | England
  questions:
    - ["When was Ruth Owens born?", "1972-11-23"]
    - ["What does Ben Hale do for a living?", "chef"]
    - ["Who is Martin Hale's wife?", "Anita Hale"]
    - ["Who are Chloe Hale's parents?", "Martin Hale", "Anita Hale"]
    - ["Who are Edith Hale's kids?", "Martin Hale", "Ruth Owens"]
    - ["Who lives in Whitby?", "Walter Hale", "Edith Hale"]
    - ["Whose pet is Smudge?", "Chloe Hale"]
    - ["How heavy is Rufus?", "31"]
    - ["What is Anita Hale's birthplace?", "Cork"]
    - ["Where does Biscuit's owner live?", "York"]
    - ["In which country was Edith Hale born?", "Ireland"]
    - ["Who are the grandchildren of Walter Hale?", "Chloe Hale", "Ben Hale", "Isla Owens"]
    - ["What is the job of Martin Hale's spouse?", "dentist"]
    - ["Which country does the owner of Smudge live in?", "Ireland"]
    - ["Who owns a dog?", "Ruth Owens", "Walter Hale"]
    - ["Which nurses live in York?", "Ruth Owens", "Isla Owens"]
    - ["Who was born in York and lives in Bristol?", "Martin Hale"]
    - ["How many children does Anita Hale have?", "2"]
    - ["How many people live in Bristol?", "3"]
    - ["How many dogs are there?", "2"]
    - ["Is Walter Hale married to Edith Hale?", "yes"]
    - ["Was Ben Hale born in Cork?", "no"]
    - ["Who is the youngest person?", "Isla Owens"]
    - ["Which pet is the heaviest?", "Rufus"]
    - ["Who was born before 1950?", "Walter Hale", "Edith Hale"]
    - ["What is the most common occupation?", "nurse"]
    - ["How much does Ruth Owens weigh?"]
    - ["When was Biscuit born?"]
    - ["When did Martin Hale get married?"]
    - ["Where does Peter Hale live?"]
- facts: |
    checkout | runsOn | titan
    checkout | writtenIn | Java
    checkout | ownedBy | Payments
    checkout | dependsOn | billing
    checkout | dependsOn | auth
    checkout | lastDeployed | 2024-05-20
    billing | runsOn | titan
    billing | writtenIn | Go
    billing | ownedBy | Payments
    billing | dependsOn | ledger
    billing | lastDeployed | 2024-04-02
    auth | runsOn | rhea
    auth | writtenIn | Go
    auth | ownedBy | Security
    auth | lastDeployed | 2024-06-11
    ledger | runsOn | dione
    ledger | writtenIn | Rust
    ledger | ownedBy | Payments
    ledger | lastDeployed | 2023-12-18
    catalog | runsOn | mimas
    catalog | writtenIn | Python
    catalog | ownedBy | Storefront
    catalog | dependsOn | auth
    catalog | lastDeployed | 2024-03-07
    recommender | runsOn | mimas
    recommender | writtenIn | Python
    recommender | ownedBy | Storefront
    recommender | dependsOn | catalog
    recommender | lastDeployed | 2024-06-25
    vault | runsOn | rhea
    vault | writtenIn | Go
    vault | ownedBy | Security
    vault | dependsOn | auth
    vault | lastDeployed | 2023-10-30
    titan | locatedIn | Frankfurt
    titan | ramGb | 128
    titan | operatingSystem | Ubuntu
    titan | cpuCores | 32
    rhea | locatedIn | Amsterdam
    rhea | ramGb | 32
    rhea | operatingSystem | Debian
    rhea | cpuCores | 8
    dione | locatedIn | Frankfurt
    dione | ramGb | 256
    dione | operatingSystem | Rocky Linux
    dione | cpuCores | 24
    mimas | locatedIn | Oslo
    mimas | ramGb | 64
    mimas | operatingSystem | Ubuntu
    mimas | cpuCores | 16
    Payments | teamLead | Nora Quinn
    Payments | slackChannel | pay-help
    Security | teamLead | Ivan Petrov
    Security | slackChannel | sec-ops
    Storefront | teamLead | Dana Cho
    Storefront | slackChannel | shop-dev
  questions:
    - ["Which server hosts billing?", "titan"]
    - ["What language is ledger in?", "Rust"]
    - ["Which team owns catalog?", "Storefront"]
    - ["What does billing depend on?", "ledger"]
    - ["What's running on mimas?", "catalog", "recommender"]
    - ["How much memory does rhea have?", "32"]
    - ["What OS is on dione?", "Rocky Linux"]
    - ["Who heads Security?", "Ivan Petrov"]
    - ["When was checkout last released?", "2024-05-20"]
    - ["In which city is the server that runs auth?", "Amsterdam"]
    - ["Who leads the team that owns ledger?", "Nora Quinn"]
    - ["Which services run on Ubuntu machines?", "checkout", "billing", "catalog", "recommender"]
    - ["What is the Slack channel of the team responsible for vault?", "sec-ops"]
    - ["Which services belong to Dana Cho's team?", "catalog", "recommender"]
    - ["How much RAM is in the server hosting the service that billing depends on?", "256"]
    - ["Which Go services does Security own?", "auth", "vault"]
    - ["Which server in Frankfurt runs Ubuntu?", "titan"]
    - ["How many services are written in Go?", "3"]
    - ["How many servers are in Frankfurt?", "2"]
    - ["How many cores does titan have?", "32"]
    - ["Does checkout rely on auth?", "yes"]
    - ["Is mimas in Amsterdam?", "no"]
    - ["Which server has the most RAM?", "dione"]
    - ["Which service was deployed most recently?", "recommender"]
    - ["Which servers have more than 20 cores?", "titan", "dione"]
    - ["Which servers are not in Frankfurt?", "rhea", "mimas"]
    - ["What is the IP address of titan?"]
    - ["Which port does auth listen on?"]
    - ["Who owns the notifications service?"]
    - ["When was Nora Quinn hired?"]
- facts: |
    Daisy | breed | Jersey
    Daisy | date of birth | 2017-03-14
    Daisy | weight | 430
    Daisy | pasture | Long Meadow
    Daisy | keeper | Hugh Pratt
    Bella | breed | Holstein
    Bella | date of birth | 2016-04-02
    Bella | weight | 680
    Bella | pasture | River Field
    Bella | keeper | Moira Kerr
    Clover | breed | Jersey
    Clover | date of birth | 2020-02-21
    Clover | weight | 390
    Clover | pasture | Long Meadow
    Clover | mother | Daisy
    Clover | keeper | Hugh Pratt
    Poppy | breed | Holstein
    Poppy | date of birth | 2019-05-09
    Poppy | weight | 640
    Poppy | pasture | River Field
    Poppy | mother | Bella
    Poppy | keeper | Moira Kerr
    Maple | breed | Hereford
    Maple | date of birth | 2018-10-30
    Maple | weight | 590
    Maple | pasture | Top Paddock
    Maple | keeper | Sam Tully
    Hazel | breed | Hereford
    Hazel | date of birth | 2021-03-03
    Hazel | weight | 510
    Hazel | pasture | Top Paddock
    Hazel | mother | Maple
    Hazel | keeper | Hugh Pratt
    Tansy | breed | Jersey
    Tansy | date of birth | 2023-04-18
    Tansy | weight | 270
    Tansy | pasture | Home Acre
    Tansy | mother | Clover
    Tansy | keeper | Sam Tully
    Olive | breed | Holstein
    Olive | date of birth | 2022-01-25
    Olive | weight | 550
    Olive | pasture | Long Meadow
    Olive | mother | Bella
    Olive | keeper | Hugh Pratt
    Long Meadow | hectares | 12
    Long Meadow | soil | loam
    Long Meadow | water source | borehole
    River Field | hectares | 9
    River Field | soil | silt
    River Field | water source | stream
    Top Paddock | hectares | 15
    Top Paddock | soil | clay
    Top Paddock | water source | borehole
    Home Acre | hectares | 2
    Home Acre | soil | loam
    Home Acre | water source | mains
    Hugh Pratt | phone | 555-0141
    Hugh Pratt | village | Askham
    Moira Kerr | phone | 555-0172
    Moira Kerr | village | Bampton
    Sam Tully | phone | 555-0118
    Sam Tully | village | Askham
  questions:
    - ["What breed is Maple?", "Hereford"]
    - ["When was Tansy born?", "2023-04-18"]
    - ["How much does Poppy weigh?", "640"]
    - ["Where does Hazel graze?", "Top Paddock"]
    - ["Who looks after Bella?", "Moira Kerr"]
    - ["Which cows are Jerseys?", "Daisy", "Clover", "Tansy"]
    - ["Who are Bella's calves?", "Poppy", "Olive"]
    - ["How big is River Field?", "9"]
    - ["What's Sam Tully's number?", "555-0118"]
    - ["What soil does Daisy's pasture have?", "loam"]
    - ["What is the phone number of Poppy's keeper?", "555-0172"]
    - ["Who is the mother of Tansy's mother?", "Daisy"]
    - ["Which cows graze on clay?", "Maple", "Hazel"]
    - ["Which village does the keeper of Olive's mother live in?", "Bampton"]
    - ["What breeds are in Long Meadow?", "Jersey", "Holstein"]
    - ["Which Holstein does Hugh Pratt keep?", "Olive"]
    - ["Which loam field gets its water from a borehole?", "Long Meadow"]
    - ["How many cows are in Long Meadow?", "3"]
    - ["How many animals does Hugh Pratt care for?", "4"]
    - ["How many different breeds do we have?", "3"]
    - ["Is Maple the mother of Hazel?", "yes"]
    - ["Is Clover a Holstein?", "no"]
    - ["Which cow is the heaviest?", "Bella"]
    - ["What is the smallest field?", "Home Acre"]
    - ["Which cows weigh under 400?", "Clover", "Tansy"]
    - ["What is the combined weight of the Herefords?", "1100"]
    - ["When was Hugh Pratt born?"]
    - ["Who is Clover's father?"]
    - ["How much milk does Daisy give?"]
    - ["What breed is Buttercup?"]
- facts: |
    Calculus | is taught by | Dr Amari
    Calculus | is worth credits | 10
    Calculus | meets in | Euler Hall
    Calculus | has exam on | 2025-05-12
    Linear Algebra | is taught by | Dr Amari
    Linear Algebra | is worth credits | 8
    Linear Algebra | requires | Calculus
    Linear Algebra | meets in | Euler Hall
    Linear Algebra | has exam on | 2025-05-19
    Programming | is taught by | Dr Voss
    Programming | is worth credits | 12
    Programming | meets in | Turing Lab
    Programming | has exam on | 2025-05-08
    Databases | is taught by | Dr Voss
    Databases | is worth credits | 6
    Databases | requires | Programming
    Databases | meets in | Turing Lab
    Databases | has exam on | 2025-05-22
    Statistics | is taught by | Dr Okafor
    Statistics | is worth credits | 8
    Statistics | requires | Calculus
    Statistics | meets in | Noether Room
    Statistics | has exam on | 2025-05-15
    Machine Learning | is taught by | Dr Okafor
    Machine Learning | is worth credits | 15
    Machine Learning | requires | Statistics
    Machine Learning | requires | Linear Algebra
    Machine Learning | meets in | Turing Lab
    Machine Learning | has exam on | 2025-06-02
    Alice Wong | is enrolled in | Calculus
    Alice Wong | is enrolled in | Programming
    Alice Wong | comes from | Canada
    Alice Wong | is advised by | Dr Voss
    Bruno Silva | is enrolled in | Statistics
    Bruno Silva | is enrolled in | Databases
    Bruno Silva | comes from | Brazil
    Bruno Silva | is advised by | Dr Okafor
    Carmen Diaz | is enrolled in | Machine Learning
    Carmen Diaz | is enrolled in | Databases
    Carmen Diaz | comes from | Spain
    Carmen Diaz | is advised by | Dr Okafor
    Dev Patel | is enrolled in | Calculus
    Dev Patel | comes from | Canada
    Dev Patel | is advised by | Dr Amari
    Elin Berg | is enrolled in | Linear Algebra
    Elin Berg | is enrolled in | Statistics
    Elin Berg | is enrolled in | Databases
    Elin Berg | comes from | Sweden
    Elin Berg | is advised by | Dr Amari
    Euler Hall | seats | 180
    Euler Hall | is in building | North Block
    Turing Lab | seats | 40
    Turing Lab | is in building | Science Tower
    Noether Room | seats | 65
    Noether Room | is in building | North Block
    Dr Amari | belongs to department | Mathematics
    Dr Voss | belongs to department | Computing
    Dr Okafor | belongs to department | Mathematics
  questions:
    - ["Who teaches Statistics?", "Dr Okafor"]
    - ["What does Dr Voss teach?", "Programming", "Databases"]
    - ["What is the prerequisite for Databases?", "Programming"]
    - ["When is the Calculus final?", "2025-05-12"]
    - ["Which room is Linear Algebra held in?", "Euler Hall"]
    - ["Who is taking Databases?", "Bruno Silva", "Carmen Diaz", "Elin Berg"]
    - ["Where is Elin Berg from?", "Sweden"]
    - ["Who is Dev Patel's adviser?", "Dr Amari"]
    - ["What's the capacity of Turing Lab?", "40"]
    - ["Which building does Statistics meet in?", "North Block"]
    - ["Who teaches the courses Alice Wong takes?", "Dr Amari", "Dr Voss"]
    - ["What department is Bruno Silva's adviser in?", "Mathematics"]
    - ["Which students take a class taught by Dr Amari?", "Alice Wong", "Dev Patel", "Elin Berg"]
    - ["In which building is Dev Patel's course held?", "North Block"]
    - ["When is the exam for the prerequisite of Databases?", "2025-05-08"]
    - ["Who takes both Statistics and Databases?", "Bruno Silva", "Elin Berg"]
    - ["Which of Dr Okafor's courses meets in Turing Lab?", "Machine Learning"]
    - ["How many students are signed up for Calculus?", "2"]
    - ["How many courses is Elin Berg taking?", "3"]
    - ["How many classes use Turing Lab?", "3"]
    - ["Is Carmen Diaz enrolled in Machine Learning?", "yes"]
    - ["Does Dr Voss teach Calculus?", "no"]
    - ["Which course is worth the most credits?", "Machine Learning"]
    - ["Which course has the earliest exam?", "Programming"]
    - ["Which rooms seat more than 50?", "Euler Hall", "Noether Room"]
    - ["How many credits is Alice Wong taking in total?", "22"]
    - ["Where does Dr Amari come from?"]
    - ["What grade did Dev Patel get in Calculus?"]
    - ["Who teaches Chemistry?"]
    - ["What is the textbook for Databases?"]
- facts: |
    Kai Moreno | plays_for | Falcons
    Kai Moreno | position | striker
    Kai Moreno | goals_scored | 17
    Kai Moreno | joined | 2020-08-01
    Kai Moreno | shirt_number | 9
    Leo Grant | plays_for | Falcons
    Leo Grant | position | goalkeeper
    Leo Grant | goals_scored | 0
    Leo Grant | joined | 2018-07-12
    Leo Grant | shirt_number | 1
    Yusuf Demir | plays_for | Falcons
    Yusuf Demir | position | midfielder
    Yusuf Demir | goals_scored | 6
    Yusuf Demir | joined | 2021-01-20
    Yusuf Demir | shirt_number | 8
    Nils Aho | plays_for | Otters
    Nils Aho | position | striker
    Nils Aho | goals_scored | 12
    Nils Aho | joined | 2022-09-03
    Nils Aho | shirt_number | 11
    Rory Flynn | plays_for | Otters
    Rory Flynn | position | defender
    Rory Flynn | goals_scored | 2
    Rory Flynn | joined | 2017-03-25
    Rory Flynn | shirt_number | 4
    Teo Marin | plays_for | Badgers
    Teo Marin | position | midfielder
    Teo Marin | goals_scored | 7
    Teo Marin | joined | 2023-02-14
    Teo Marin | shirt_number | 10
    Abe Cole | plays_for | Badgers
    Abe Cole | position | striker
    Abe Cole | goals_scored | 9
    Abe Cole | joined | 2019-11-06
    Abe Cole | shirt_number | 7
    Finn Ward | plays_for | Otters
    Finn Ward | position | midfielder
    Finn Ward | goals_scored | 4
    Finn Ward | joined | 2024-01-10
    Finn Ward | shirt_number | 6
    Falcons | coached_by | Gina Marsh
    Falcons | home_ground | Elm Park
    Falcons | trains_on | Tuesday
    Falcons | sponsor | Dobbs Bakery
    Otters | coached_by | Paul Ito
    Otters | home_ground | Mill Lane
    Otters | trains_on | Thursday
    Otters | sponsor | Ace Tyres
    Badgers | coached_by | Rita Shaw
    Badgers | home_ground | Elm Park
    Badgers | trains_on | Thursday
    Badgers | sponsor | Corner Books
    Elm Park | capacity | 1200
    Elm Park | surface | grass
    Mill Lane | capacity | 450
    Mill Lane | surface | astroturf
  questions:
    - ["Which team is Nils Aho on?", "Otters"]
    - ["What position does Rory Flynn play?", "defender"]
    - ["Who coaches the Badgers?", "Rita Shaw"]
    - ["Who's in the Falcons squad?", "Kai Moreno", "Leo Grant", "Yusuf Demir"]
    - ["When did Teo Marin sign up?", "2023-02-14"]
    - ["Who wears number 11?", "Nils Aho"]
    - ["What day do the Falcons practise?", "Tuesday"]
    - ["Which team does Ace Tyres sponsor?", "Otters"]
    - ["Where do the Otters play their home games?", "Mill Lane"]
    - ["Who is Abe Cole's coach?", "Rita Shaw"]
    - ["Which players does Paul Ito coach?", "Nils Aho", "Rory Flynn", "Finn Ward"]
    - ["What surface does the Badgers' ground have?", "grass"]
    - ["Who sponsors Leo Grant's team?", "Dobbs Bakery"]
    - ["What is the capacity of the home ground of Finn Ward's team?", "450"]
    - ["Who coaches the teams based at Elm Park?", "Gina Marsh", "Rita Shaw"]
    - ["Who is the striker for the Otters?", "Nils Aho"]
    - ["Which team trains on Thursday and has Elm Park as its home ground?", "Badgers"]
    - ["How many midfielders are there?", "3"]
    - ["How many players do the Badgers have?", "2"]
    - ["How many teams train on Thursday?", "2"]
    - ["Is Leo Grant a goalkeeper?", "yes"]
    - ["Does Gina Marsh coach the Otters?", "no"]
    - ["Who is the top scorer?", "Kai Moreno"]
    - ["Which ground holds the fewest people?", "Mill Lane"]
    - ["Who has scored more than 10 goals?", "Kai Moreno", "Nils Aho"]
    - ["How many goals have the Falcons players scored altogether?", "23"]
    - ["When did Gina Marsh join?"]
    - ["How tall is Kai Moreno?"]
    - ["Who coaches the Wolves?"]
    - ["Who is the captain of the Otters?"]
- facts: |
    Aero Kettle | category | kitchen
    Aero Kettle | unitPrice | 45
    Aero Kettle | unitsInStock | 120
    Aero Kettle | suppliedBy | Brightway
    Aero Kettle | storedAt | East Depot
    Aero Kettle | launchDate | 2022-03-10
    Nova Toaster | category | kitchen
    Nova Toaster | unitPrice | 38
    Nova Toaster | unitsInStock | 60
    Nova Toaster | suppliedBy | Brightway
    Nova Toaster | storedAt | West Depot
    Nova Toaster | launchDate | 2021-09-01
    Luna Lamp | category | lighting
    Luna Lamp | unitPrice | 29
    Luna Lamp | unitsInStock | 200
    Luna Lamp | suppliedBy | Halden
    Luna Lamp | storedAt | East Depot
    Luna Lamp | launchDate | 2023-01-15
    Arc Spotlight | category | lighting
    Arc Spotlight | unitPrice | 89
    Arc Spotlight | unitsInStock | 15
    Arc Spotlight | suppliedBy | Kyomi
    Arc Spotlight | storedAt | West Depot
    Arc Spotlight | launchDate | 2024-02-20
    Oak Stool | category | furniture
    Oak Stool | unitPrice | 65
    Oak Stool | unitsInStock | 40
    Oak Stool | suppliedBy | Halden
    Oak Stool | storedAt | Harbour Shed
    Oak Stool | launchDate | 2020-06-05
    Fjord Desk | category | furniture
    Fjord Desk | unitPrice | 240
    Fjord Desk | unitsInStock | 8
    Fjord Desk | suppliedBy | Halden
    Fjord Desk | storedAt | Harbour Shed
    Fjord Desk | launchDate | 2023-10-12
    Zip Blender | category | kitchen
    Zip Blender | unitPrice | 72
    Zip Blender | unitsInStock | 35
    Zip Blender | suppliedBy | Kyomi
    Zip Blender | storedAt | East Depot
    Zip Blender | launchDate | 2024-07-08
    Brightway | supplierCountry | China
    Brightway | contactPerson | Lin Hao
    Brightway | leadTimeDays | 45
    Halden | supplierCountry | Norway
    Halden | contactPerson | Siri Dahl
    Halden | leadTimeDays | 14
    Kyomi | supplierCountry | Japan
    Kyomi | contactPerson | Aki Mori
    Kyomi | leadTimeDays | 30
    East Depot | city | Norwich
    East Depot | managedBy | Colin Webb
    West Depot | city | Cardiff
    West Depot | managedBy | Bethan Rees
    Harbour Shed | city | Hull
    Harbour Shed | managedBy | Colin Webb
  questions:
    - ["How much does the Luna Lamp cost?", "29"]
    - ["Who supplies the Oak Stool?", "Halden"]
    - ["Where do we keep the Nova Toaster?", "West Depot"]
    - ["What do we buy from Kyomi?", "Arc Spotlight", "Zip Blender"]
    - ["When did the Fjord Desk come out?", "2023-10-12"]
    - ["Who is our contact at Brightway?", "Lin Hao"]
    - ["List the lighting products.", "Luna Lamp", "Arc Spotlight"]
    - ["Who's in charge of West Depot?", "Bethan Rees"]
    - ["What is Halden's lead time?", "14"]
    - ["Which country is the Zip Blender's supplier in?", "Japan"]
    - ["In what city is the Oak Stool stored?", "Hull"]
    - ["Which products come from a supplier in China?", "Aero Kettle", "Nova Toaster"]
    - ["Who manages the warehouse holding the Luna Lamp?", "Colin Webb"]
    - ["Which suppliers have products stored in Cardiff?", "Brightway", "Kyomi"]
    - ["Who is the contact for the supplier of the Fjord Desk?", "Siri Dahl"]
    - ["Which kitchen products are at East Depot?", "Aero Kettle", "Zip Blender"]
    - ["What lighting item does Halden supply?", "Luna Lamp"]
    - ["How many products does Halden supply?", "3"]
    - ["How many warehouses does Colin Webb run?", "2"]
    - ["How many Aero Kettles are in stock?", "120"]
    - ["Is the Arc Spotlight supplied by Kyomi?", "yes"]
    - ["Is Harbour Shed in Norwich?", "no"]
    - ["What's the cheapest product?", "Luna Lamp"]
    - ["Which supplier has the longest lead time?", "Brightway"]
    - ["Which products cost over 70?", "Arc Spotlight", "Fjord Desk", "Zip Blender"]
    - ["Which products are not in the kitchen category?", "Luna Lamp", "Arc Spotlight", "Oak Stool", "Fjord Desk"]
    - ["What city is Kyomi based in?"]
    - ["What colour is the Aero Kettle?"]
    - ["How much is the Pico Fan?"]
    - ["How many Oak Stools did we sell last month?"]
- facts: |
    Deep Roots | author | Hana Sato
    Deep Roots | author | Eli Brandt
    Deep Roots | venue | Plant Letters
    Deep Roots | publication date | 2019-04-11
    Deep Roots | citations | 140
    Deep Roots | topic | soil
    Silent Hives | author | Maya Roy
    Silent Hives | venue | Ecology Today
    Silent Hives | publication date | 2021-08-23
    Silent Hives | citations | 85
    Silent Hives | topic | bees
    Urban Pollen | author | Maya Roy
    Urban Pollen | author | Luis Vega
    Urban Pollen | venue | Ecology Today
    Urban Pollen | publication date | 2023-02-06
    Urban Pollen | citations | 22
    Urban Pollen | topic | bees
    Salt and Wheat | author | Eli Brandt
    Salt and Wheat | venue | Crop Reports
    Salt and Wheat | publication date | 2020-11-30
    Salt and Wheat | citations | 61
    Salt and Wheat | topic | drought
    Dry Summers | author | Hana Sato
    Dry Summers | author | Greta Lind
    Dry Summers | venue | Plant Letters
    Dry Summers | publication date | 2022-06-17
    Dry Summers | citations | 47
    Dry Summers | topic | drought
    Fungal Webs | author | Luis Vega
    Fungal Webs | author | Hana Sato
    Fungal Webs | venue | Ecology Today
    Fungal Webs | publication date | 2024-01-29
    Fungal Webs | citations | 9
    Fungal Webs | topic | soil
    Night Foragers | author | Greta Lind
    Night Foragers | venue | Crop Reports
    Night Foragers | publication date | 2018-09-14
    Night Foragers | citations | 73
    Night Foragers | topic | bees
    Hana Sato | affiliation | Marlow University
    Hana Sato | job title | professor
    Eli Brandt | affiliation | Marlow University
    Eli Brandt | job title | postdoc
    Eli Brandt | supervisor | Hana Sato
    Maya Roy | affiliation | Tern Institute
    Maya Roy | job title | professor
    Luis Vega | affiliation | Tern Institute
    Luis Vega | job title | PhD student
    Luis Vega | supervisor | Maya Roy
    Greta Lind | affiliation | Vale College
    Greta Lind | job title | lecturer
    Plant Letters | publisher | Greenleaf
    Plant Letters | impact factor | 4.2
    Ecology Today | publisher | Orbis
    Ecology Today | impact factor | 6.8
    Crop Reports | publisher | Greenleaf
    Crop Reports | impact factor | 2.5
  questions:
    - ["Who wrote Deep Roots?", "Hana Sato", "Eli Brandt"]
    - ["Which papers has Maya Roy written?", "Silent Hives", "Urban Pollen"]
    - ["Which journal did Dry Summers appear in?", "Plant Letters"]
    - ["When did Fungal Webs come out?", "2024-01-29"]
    - ["What is Salt and Wheat about?", "drought"]
    - ["Where does Greta Lind work?", "Vale College"]
    - ["Who supervises Luis Vega?", "Maya Roy"]
    - ["Who publishes Ecology Today?", "Orbis"]
    - ["Which papers are on soil?", "Deep Roots", "Fungal Webs"]
    - ["Where does the author of Silent Hives work?", "Tern Institute"]
    - ["Who publishes the journal that Night Foragers is in?", "Greenleaf"]
    - ["What topics has Eli Brandt written about?", "soil", "drought"]
    - ["Which papers have an author from Vale College?", "Dry Summers", "Night Foragers"]
    - ["Which journals has Luis Vega's supervisor published in?", "Ecology Today"]
    - ["Who supervises the author of Salt and Wheat?", "Hana Sato"]
    - ["Which paper on bees appeared in Crop Reports?", "Night Foragers"]
    - ["Who is a professor at Marlow University?", "Hana Sato"]
    - ["How many papers has Hana Sato authored?", "3"]
    - ["How many authors does Urban Pollen have?", "2"]
    - ["How many times has Silent Hives been cited?", "85"]
    - ["Did Greta Lind co-write Dry Summers?", "yes"]
    - ["Is Eli Brandt at Tern Institute?", "no"]
    - ["What is the most cited paper?", "Deep Roots"]
    - ["Which journal has the lowest impact factor?", "Crop Reports"]
    - ["Which papers were published before 2020?", "Deep Roots", "Night Foragers"]
    - ["What is the most common topic?", "bees"]
    - ["Who funded Urban Pollen?"]
    - ["Who is the editor of Plant Letters?"]
    - ["Who wrote Frozen Seeds?"]
    - ["What is Maya Roy's h-index?"]
- facts: |
    Crumbs | is on | High Street
    Crumbs | is run by | Molly Finch
    Crumbs | opened on | 2011-04-02
    Crumbs | employs | 6
    Crumbs | sells | bread
    Crumbs | sells | coffee
    Page One | is on | High Street
    Page One | is run by | Arthur Bell
    Page One | opened on | 1998-10-17
    Page One | employs | 3
    Page One | sells | books
    The Grind | is on | Quay Road
    The Grind | is run by | Molly Finch
    The Grind | opened on | 2019-06-08
    The Grind | employs | 5
    The Grind | sells | coffee
    Nuts n Bolts | is on | Forge Lane
    Nuts n Bolts | is run by | Raj Mehta
    Nuts n Bolts | opened on | 1985-02-11
    Nuts n Bolts | employs | 9
    Nuts n Bolts | sells | tools
    Nuts n Bolts | sells | paint
    Petals | is on | Church Walk
    Petals | is run by | Yvonne Adair
    Petals | opened on | 2021-03-20
    Petals | employs | 2
    Petals | sells | flowers
    Petals | sells | cards
    Petals | sells | vases
    Harbour Stores | is on | Quay Road
    Harbour Stores | is run by | Raj Mehta
    Harbour Stores | opened on | 2005-08-29
    Harbour Stores | employs | 14
    Harbour Stores | sells | bread
    Harbour Stores | sells | flowers
    Harbour Stores | sells | milk
    Inkwell | is on | Church Walk
    Inkwell | is run by | Arthur Bell
    Inkwell | opened on | 2015-12-05
    Inkwell | employs | 4
    Inkwell | sells | books
    Inkwell | sells | coffee
    High Street | lies in ward | Central
    High Street | has parking spaces | 40
    Quay Road | lies in ward | Waterside
    Quay Road | has parking spaces | 75
    Forge Lane | lies in ward | Hilltop
    Forge Lane | has parking spaces | 12
    Church Walk | lies in ward | Central
    Church Walk | has parking spaces | 20
    Central | is represented by | Joan Pike
    Central | has population | 5200
    Waterside | is represented by | Derek Lau
    Waterside | has population | 3100
    Hilltop | is represented by | Fay Nolan
    Hilltop | has population | 1900
  questions:
    - ["What street is Petals on?", "Church Walk"]
    - ["Who runs Page One?", "Arthur Bell"]
    - ["Where can I buy coffee?", "Crumbs", "The Grind", "Inkwell"]
    - ["What does Nuts n Bolts stock?", "tools", "paint"]
    - ["When did The Grind open?", "2019-06-08"]
    - ["Which shops are on Quay Road?", "The Grind", "Harbour Stores"]
    - ["Who is the councillor for Hilltop?", "Fay Nolan"]
    - ["Which shops does Raj Mehta manage?", "Nuts n Bolts", "Harbour Stores"]
    - ["What's the population of Waterside?", "3100"]
    - ["Which ward is Inkwell in?", "Central"]
    - ["Who represents the ward that Forge Lane is in?", "Fay Nolan"]
    - ["Who runs the shops that sell flowers?", "Yvonne Adair", "Raj Mehta"]
    - ["On which streets does Molly Finch have shops?", "High Street", "Quay Road"]
    - ["Who is the councillor for the ward where Harbour Stores is?", "Derek Lau"]
    - ["Which shops are in Central ward?", "Crumbs", "Page One", "Petals", "Inkwell"]
    - ["Which shop sells both books and coffee?", "Inkwell"]
    - ["Which shop on High Street sells bread?", "Crumbs"]
    - ["How many shops sell bread?", "2"]
    - ["How many streets are in Central?", "2"]
    - ["How many people work at Crumbs?", "6"]
    - ["Does Harbour Stores sell milk?", "yes"]
    - ["Is Petals run by Molly Finch?", "no"]
    - ["What is the oldest shop?", "Nuts n Bolts"]
    - ["Which street has the most parking?", "Quay Road"]
    - ["Which shops have fewer than 4 staff?", "Page One", "Petals"]
    - ["What is the total population of all the wards?", "10200"]
    - ["What is the population of High Street?"]
    - ["What time does Crumbs close?"]
    - ["Who runs the Red Lion?"]
    - ["Which party does Joan Pike belong to?"]
