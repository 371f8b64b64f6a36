- facts: |
    Blue Harbour | painted by | Ines Varga
    Blue Harbour | hangs in | West Gallery
    Blue Harbour | is valued at | 42000
    Blue Harbour | was acquired on | 2009-05-14
    Blue Harbour | is made with | oil
    Winter Orchard | painted by | Ines Varga
    Winter Orchard | hangs in | Garden Room
    Winter Orchard | is valued at | 18000
    Winter Orchard | was acquired on | 2014-11-02
    Winter Orchard | is made with | watercolour
    Red Stair | painted by | Otto Klein
    Red Stair | hangs in | West Gallery
    Red Stair | is valued at | 95000
    Red Stair | was acquired on | 1998-03-27
    Red Stair | is made with | oil
    Two Sisters | painted by | Camille Roux
    Two Sisters | hangs in | Long Hall
    Two Sisters | is valued at | 67000
    Two Sisters | was acquired on | 2003-07-19
    Two Sisters | is made with | oil
    Low Tide | painted by | Camille Roux
    Low Tide | hangs in | Garden Room
    Low Tide | is valued at | 12000
    Low Tide | was acquired on | 2020-01-31
    Low Tide | is made with | pastel
    Iron Bridge | painted by | Otto Klein
    Iron Bridge | hangs in | Long Hall
    Iron Bridge | is valued at | 30000
    Iron Bridge | was acquired on | 2017-09-08
    Iron Bridge | is made with | acrylic
    Morning Market | painted by | Pavel Novak
    Morning Market | hangs in | West Gallery
    Morning Market | is valued at | 8000
    Morning Market | was acquired on | 2022-04-22
    Morning Market | is made with | watercolour
    Grey Heron | painted by | Ines Varga
    Grey Heron | hangs in | Long Hall
    Grey Heron | is valued at | 25000
    Grey Heron | was acquired on | 2011-12-12
    Grey Heron | is made with | oil
    Ines Varga | was born in | Hungary
    Ines Varga | studied under | Camille Roux
    Ines Varga | died on | 1988-02-03
    Otto Klein | was born in | Austria
    Otto Klein | died on | 1971-10-15
    Camille Roux | was born in | France
    Camille Roux | died on | 1954-06-21
    Pavel Novak | was born in | Austria
    Pavel Novak | studied under | Otto Klein
    Pavel Novak | died on | 2006-08-09
    West Gallery | is on floor | 1
    West Gallery | is curated by | Helen Moss
    Garden Room | is on floor | 0
    Garden Room | is curated by | Tariq Aziz
    Long Hall | is on floor | 2
    Long Hall | is curated by | Helen Moss
  questions:
    - ["Who painted Red Stair?", "Otto Klein"]
    - ["Where can I see Low Tide?", "Garden Room"]
    - ["What is Two Sisters worth?", "67000"]
    - ["When did we get Iron Bridge?", "2017-09-08"]
    - ["Which works are by Ines Varga?", "Blue Harbour", "Winter Orchard", "Grey Heron"]
    - ["What medium is Morning Market?", "watercolour"]
    - ["Who was Pavel Novak's teacher?", "Otto Klein"]
    - ["When did Camille Roux die?", "1954-06-21"]
    - ["Which rooms does Helen Moss curate?", "West Gallery", "Long Hall"]
    - ["Where was the painter of Grey Heron born?", "Hungary"]
    - ["What floor is Iron Bridge on?", "2"]
    - ["Who curates the room where Winter Orchard hangs?", "Tariq Aziz"]
    - ["Which paintings are by artists born in Austria?", "Red Stair", "Iron Bridge", "Morning Market"]
    - ["Where was the teacher of the artist who painted Blue Harbour born?", "France"]
    - ["Whose paintings hang in the Garden Room?", "Ines Varga", "Camille Roux"]
    - ["Which oil paintings are in the Long Hall?", "Two Sisters", "Grey Heron"]
    - ["What by Otto Klein is in the West Gallery?", "Red Stair"]
    - ["How many paintings are in the West Gallery?", "3"]
    - ["How many works did Camille Roux paint?", "2"]
    - ["How many oils do we have?", "4"]
    - ["Did Ines Varga study under Camille Roux?", "yes"]
    - ["Is Blue Harbour in the Long Hall?", "no"]
    - ["Which painting is the most valuable?", "Red Stair"]
    - ["What is our most recent acquisition?", "Morning Market"]
    - ["Which paintings are worth less than 15000?", "Low Tide", "Morning Market"]
    - ["What is the total value of Otto Klein's paintings?", "125000"]
    - ["Where was Helen Moss born?"]
    - ["Who donated Two Sisters?"]
    - ["Who painted Yellow Field?"]
    - ["How wide is Grey Heron?"]
- facts: |
    Van Alpha | make | Ford
    Van Alpha | fuel_type | diesel
    Van Alpha | mileage | 84000
    Van Alpha | assigned_driver | Gary Holt
    Van Alpha | home_depot | Northgate
    Van Alpha | last_serviced | 2024-02-12
    Van Bravo | make | Renault
    Van Bravo | fuel_type | electric
    Van Bravo | mileage | 21000
    Van Bravo | assigned_driver | Nina Kaur
    Van Bravo | home_depot | Northgate
    Van Bravo | last_serviced | 2024-08-03
    Van Charlie | make | Ford
    Van Charlie | fuel_type | petrol
    Van Charlie | mileage | 56000
    Van Charlie | assigned_driver | Sean Boyle
    Van Charlie | home_depot | Southside
    Van Charlie | last_serviced | 2023-11-20
    Truck Delta | make | Volvo
    Truck Delta | fuel_type | diesel
    Truck Delta | mileage | 210000
    Truck Delta | assigned_driver | Gary Holt
    Truck Delta | home_depot | Dockyard
    Truck Delta | last_serviced | 2024-05-27
    Truck Echo | make | Scania
    Truck Echo | fuel_type | diesel
    Truck Echo | mileage | 175000
    Truck Echo | assigned_driver | Marta Wolny
    Truck Echo | home_depot | Dockyard
    Truck Echo | last_serviced | 2023-07-14
    Van Foxtrot | make | Renault
    Van Foxtrot | fuel_type | electric
    Van Foxtrot | mileage | 9000
    Van Foxtrot | assigned_driver | Sean Boyle
    Van Foxtrot | home_depot | Southside
    Van Foxtrot | last_serviced | 2024-09-18
    Van Golf | make | Ford
    Van Golf | fuel_type | diesel
    Van Golf | mileage | 99000
    Van Golf | assigned_driver | Femi Ade
    Van Golf | home_depot | Northgate
    Van Golf | last_serviced | 2024-01-05
    Gary Holt | licence_class | HGV
    Gary Holt | hourly_rate | 22
    Nina Kaur | licence_class | standard
    Nina Kaur | hourly_rate | 16
    Sean Boyle | licence_class | standard
    Sean Boyle | hourly_rate | 17
    Marta Wolny | licence_class | HGV
    Marta Wolny | hourly_rate | 24
    Femi Ade | licence_class | standard
    Femi Ade | hourly_rate | 15
    Northgate | town | Preston
    Northgate | depot_manager | Lucy Crane
    Southside | town | Wigan
    Southside | depot_manager | Alan Frost
    Dockyard | town | Liverpool
    Dockyard | depot_manager | Bea Santos
  questions:
    - ["Who drives Van Bravo?", "Nina Kaur"]
    - ["What brand is Truck Echo?", "Scania"]
    - ["What fuel does Van Charlie use?", "petrol"]
    - ["What's the mileage on Van Golf?", "99000"]
    - ["When was Truck Delta's last service?", "2024-05-27"]
    - ["Which vehicles are based at Southside?", "Van Charlie", "Van Foxtrot"]
    - ["Which vehicles are electric?", "Van Bravo", "Van Foxtrot"]
    - ["How much is Marta Wolny paid per hour?", "24"]
    - ["Who is in charge of Dockyard?", "Bea Santos"]
    - ["What licence does the driver of Truck Echo hold?", "HGV"]
    - ["Which town is Van Alpha's depot in?", "Preston"]
    - ["Who manages the depot where Van Foxtrot is kept?", "Alan Frost"]
    - ["Who drives a Renault?", "Nina Kaur", "Sean Boyle"]
    - ["Who drives the vehicles based in Liverpool?", "Gary Holt", "Marta Wolny"]
    - ["What makes does Gary Holt drive?", "Ford", "Volvo"]
    - ["Which Fords run on diesel?", "Van Alpha", "Van Golf"]
    - ["Which Northgate vehicle does Gary Holt drive?", "Van Alpha"]
    - ["How many vehicles are at Northgate?", "3"]
    - ["How many drivers have an HGV licence?", "2"]
    - ["How many diesel vehicles are there?", "4"]
    - ["Is Truck Delta a Volvo?", "yes"]
    - ["Does Femi Ade drive Van Bravo?", "no"]
    - ["Which vehicle has done the most miles?", "Truck Delta"]
    - ["Which driver has the lowest hourly rate?", "Femi Ade"]
    - ["Which vehicles were last serviced before 2024?", "Van Charlie", "Truck Echo"]
    - ["What is the most common make?", "Ford"]
    - ["What is Lucy Crane's hourly rate?"]
    - ["When does the insurance on Van Alpha expire?"]
    - ["Who drives Van Hotel?"]
    - ["What town does Nina Kaur live in?"]
- facts: |
    Green Curry | ingredient | chicken
    Green Curry | ingredient | coconut milk
    Green Curry | ingredient | basil
    Green Curry | cuisine | Thai
    Green Curry | cooking minutes | 35
    Green Curry | price | 14
    Green Curry | creator | Noi Chai
    Green Curry | date added | 2022-05-01
    Pad Thai | ingredient | noodles
    Pad Thai | ingredient | peanuts
    Pad Thai | ingredient | egg
    Pad Thai | cuisine | Thai
    Pad Thai | cooking minutes | 20
    Pad Thai | price | 12
    Pad Thai | creator | Noi Chai
    Pad Thai | date added | 2021-03-15
    Carbonara | ingredient | pasta
    Carbonara | ingredient | egg
    Carbonara | cuisine | Italian
    Carbonara | cooking minutes | 18
    Carbonara | price | 13
    Carbonara | creator | Enzo Ricci
    Carbonara | date added | 2020-10-09
    Pesto Linguine | ingredient | pasta
    Pesto Linguine | ingredient | basil
    Pesto Linguine | cuisine | Italian
    Pesto Linguine | cooking minutes | 15
    Pesto Linguine | price | 11
    Pesto Linguine | creator | Enzo Ricci
    Pesto Linguine | date added | 2023-06-21
    Chicken Tagine | ingredient | chicken
    Chicken Tagine | ingredient | apricots
    Chicken Tagine | cuisine | Moroccan
    Chicken Tagine | cooking minutes | 90
    Chicken Tagine | price | 17
    Chicken Tagine | creator | Samira Idrissi
    Chicken Tagine | date added | 2024-01-12
    Frittata | ingredient | egg
    Frittata | cuisine | Italian
    Frittata | cooking minutes | 25
    Frittata | price | 9
    Frittata | creator | Samira Idrissi
    Frittata | date added | 2023-02-28
    chicken | vendor | Oakley Farm
    egg | vendor | Oakley Farm
    basil | vendor | Herb Hut
    pasta | vendor | Casa Foods
    noodles | vendor | Asia Direct
    coconut milk | vendor | Asia Direct
    peanuts | vendor | Asia Direct
    apricots | vendor | Casa Foods
    Noi Chai | hometown | Bangkok
    Noi Chai | years of experience | 11
    Enzo Ricci | hometown | Genoa
    Enzo Ricci | years of experience | 23
    Samira Idrissi | hometown | Fez
    Samira Idrissi | years of experience | 7
  questions:
    - ["What goes into Pad Thai?", "noodles", "peanuts", "egg"]
    - ["Which dishes contain basil?", "Green Curry", "Pesto Linguine"]
    - ["How long does Chicken Tagine take to cook?", "90"]
    - ["How much is the Carbonara?", "13"]
    - ["Who came up with the Frittata?", "Samira Idrissi"]
    - ["When was Green Curry added to the menu?", "2022-05-01"]
    - ["Who do we buy pasta from?", "Casa Foods"]
    - ["Where is Enzo Ricci from?", "Genoa"]
    - ["Which dishes are Thai?", "Green Curry", "Pad Thai"]
    - ["Where is the creator of Pad Thai from?", "Bangkok"]
    - ["Which vendors supply the ingredients of Carbonara?", "Casa Foods", "Oakley Farm"]
    - ["Which dishes use something from Herb Hut?", "Green Curry", "Pesto Linguine"]
    - ["What did the chef from Fez create?", "Chicken Tagine", "Frittata"]
    - ["Who created the dishes with an ingredient from Asia Direct?", "Noi Chai"]
    - ["What cuisines have a dish with chicken?", "Thai", "Moroccan"]
    - ["Which Italian dishes have egg in them?", "Carbonara", "Frittata"]
    - ["Which of Noi Chai's dishes has peanuts?", "Pad Thai"]
    - ["How many ingredients are in Green Curry?", "3"]
    - ["How many Italian dishes are there?", "3"]
    - ["How many dishes use pasta?", "2"]
    - ["Does Chicken Tagine contain apricots?", "yes"]
    - ["Are there peanuts in Pesto Linguine?", "no"]
    - ["What is the most expensive dish?", "Chicken Tagine"]
    - ["Which chef is the most experienced?", "Enzo Ricci"]
    - ["Which dishes take less than 20 minutes?", "Carbonara", "Pesto Linguine"]
    - ["Which dishes don't contain egg?", "Green Curry", "Pesto Linguine", "Chicken Tagine"]
    - ["What is the price of basil?"]
    - ["How many calories are in the Frittata?"]
    - ["Who created the Lasagne?"]
    - ["When was Enzo Ricci hired?"]
- facts: |
    Velvet Owls | genre | indie
    Velvet Owls | performsOn | Main Stage
    Velvet Owls | performanceDate | 2025-07-18
    Velvet Owls | bookingFee | 12000
    Velvet Owls | representedBy | Cass Reilly
    Velvet Owls | homeCountry | Scotland
    DJ Marlo | genre | techno
    DJ Marlo | performsOn | Big Top
    DJ Marlo | performanceDate | 2025-07-19
    DJ Marlo | bookingFee | 7000
    DJ Marlo | representedBy | Jon Amis
    DJ Marlo | homeCountry | Germany
    Sable Quartet | genre | jazz
    Sable Quartet | performsOn | Bandstand
    Sable Quartet | performanceDate | 2025-07-20
    Sable Quartet | bookingFee | 3500
    Sable Quartet | representedBy | Petra Lund
    Sable Quartet | homeCountry | France
    Rust Belt | genre | rock
    Rust Belt | performsOn | Main Stage
    Rust Belt | performanceDate | 2025-07-19
    Rust Belt | bookingFee | 20000
    Rust Belt | representedBy | Cass Reilly
    Rust Belt | homeCountry | Canada
    Ida Fern | genre | folk
    Ida Fern | performsOn | Bandstand
    Ida Fern | performanceDate | 2025-07-18
    Ida Fern | bookingFee | 1500
    Ida Fern | representedBy | Petra Lund
    Ida Fern | homeCountry | Scotland
    Neon Choir | genre | indie
    Neon Choir | performsOn | Big Top
    Neon Choir | performanceDate | 2025-07-20
    Neon Choir | bookingFee | 5000
    Neon Choir | representedBy | Cass Reilly
    Neon Choir | homeCountry | Wales
    Paper Moths | genre | indie
    Paper Moths | performsOn | Main Stage
    Paper Moths | performanceDate | 2025-07-20
    Paper Moths | bookingFee | 9000
    Paper Moths | representedBy | Jon Amis
    Paper Moths | homeCountry | Canada
    Main Stage | maxAudience | 8000
    Main Stage | soundEngineer | Wes Hardy
    Main Stage | siteZone | Lakeside
    Big Top | maxAudience | 2500
    Big Top | soundEngineer | Uma Rao
    Big Top | siteZone | Woodland
    Bandstand | maxAudience | 600
    Bandstand | soundEngineer | Carl Diem
    Bandstand | siteZone | Lakeside
    Cass Reilly | worksFor | Loud Talent
    Cass Reilly | commissionPercent | 15
    Jon Amis | worksFor | Nightowl Agency
    Jon Amis | commissionPercent | 12
    Petra Lund | worksFor | Loud Talent
    Petra Lund | commissionPercent | 10
  questions:
    - ["What kind of music does Ida Fern play?", "folk"]
    - ["Which stage is DJ Marlo on?", "Big Top"]
    - ["When do the Velvet Owls play?", "2025-07-18"]
    - ["How much are we paying Rust Belt?", "20000"]
    - ["Who is the agent for Neon Choir?", "Cass Reilly"]
    - ["Which acts are from Scotland?", "Velvet Owls", "Ida Fern"]
    - ["Who is performing on 2025-07-19?", "DJ Marlo", "Rust Belt"]
    - ["Who does the sound at the Bandstand?", "Carl Diem"]
    - ["What's the capacity of the Big Top?", "2500"]
    - ["Which agency does DJ Marlo's agent work for?", "Nightowl Agency"]
    - ["Who is the sound engineer on the stage where Paper Moths play?", "Wes Hardy"]
    - ["Which acts play in the Woodland zone?", "DJ Marlo", "Neon Choir"]
    - ["What commission does Ida Fern's agent take?", "10"]
    - ["Which stages do the acts with an agent at Nightowl Agency play on?", "Big Top", "Main Stage"]
    - ["What genres are on at the Bandstand?", "jazz", "folk"]
    - ["Which indie bands are on the Main Stage?", "Velvet Owls", "Paper Moths"]
    - ["Which act from Canada does Cass Reilly represent?", "Rust Belt"]
    - ["How many acts play the Main Stage?", "3"]
    - ["How many agents work for Loud Talent?", "2"]
    - ["How many acts does Petra Lund represent?", "2"]
    - ["Is Sable Quartet from France?", "yes"]
    - ["Does Neon Choir perform on the Main Stage?", "no"]
    - ["Which act is the cheapest to book?", "Ida Fern"]
    - ["Which stage holds the biggest crowd?", "Main Stage"]
    - ["Which acts have a fee above 10000?", "Velvet Owls", "Rust Belt"]
    - ["What do the fees of the Big Top acts add up to?", "12000"]
    - ["What country is Jon Amis from?"]
    - ["Who is the drummer in Rust Belt?"]
    - ["When do the Glass Foxes play?"]
    - ["Who does the lighting on the Main Stage?"]
