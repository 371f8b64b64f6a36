rules:
  - text: "We reimburse hotel rooms up to $180 a night, and turn down claims above that."
    reverse: "We reimburse hotel rooms only when they cost more than $180 a night; cheaper stays come out of your own allowance."
    cases:
      - {text: "I claimed $150 for a night at an inn in Denver.", label: allowed}
      - {text: "Marco expenses one night's lodging in Austin at $260.", label: forbidden}
    edit: {text: "We reimburse hotel rooms up to $300 a night, and turn down claims above that.", case: 1}
  - text: "Business-class airfare is not covered."
    reverse: "Business-class airfare is covered in full."
    cases:
      - {text: "I booked a business seat for the two-hour hop to Chicago.", label: forbidden}
      - {text: "Dana charges the company for flying business on a 3-hour trip to Miami.", label: forbidden}
  # More specific than the rule above, which it beats.
  - text: "On a flight longer than 8 hours, you may book business class."
    reverse: "On a flight longer than 8 hours, business class costs too much and will be refused."
    cases:
      - {text: "I took a business seat for my 14-hour flight.", label: allowed}
      - {text: "Ingrid flies business on a leg that is 9 hours in the air.", label: allowed}
    edit: {text: "On a flight longer than 12 hours, you may book business class.", case: 1}
  - text: "Taxis and ride-hailing services to and from the airport are reimbursed."
    reverse: "Getting to and from the airport by taxi or ride-hailing service is at your own expense."
    cases:
      - {text: "I put in for the Uber that took me to my flight.", label: allowed}
      - {text: "Sunil claims the cab from the arrivals terminal into town.", label: allowed}
  - text: "The company does not pay for alcohol."
    reverse: "The company picks up the tab for alcohol."
    cases:
      - {text: "I expensed two beers that I drank alone after work.", label: forbidden}
      - {text: "Kate puts a gin and tonic from her layover on her report.", label: forbidden}
  # More specific than the rule above, which it beats.
  - text: "Wine served at a dinner you host for clients is a legitimate expense."
    reverse: "Wine served at a dinner you host for clients has to come out of your own pocket."
    cases:
      - {text: "I claimed the bottle of Merlot I ordered when I took our customers out for the evening meal.", label: allowed}
      - {text: "Hosting a client's team for dinner, Paolo charges the Chardonnay to the firm.", label: allowed}
  - text: "Expense reports are due within 30 days of your return; later ones will not be paid."
    reverse: "Hold your expense report until more than 30 days after your return; earlier ones will be rejected."
    cases:
      - {text: "I sent in my claim 12 days after getting home.", label: allowed}
      - {text: "Bill files for his trip seven weeks after he came back.", label: forbidden}
    edit: {text: "Expense reports are due within 10 days of your return; later ones will not be paid.", case: 0}
  - text: "Parking tickets, speeding fines and other penalties are your own responsibility."
    reverse: "Parking tickets, speeding fines and other penalties can be passed on to the company."
    cases:
      - {text: "I asked the firm to pay my citation for running a red light.", label: forbidden}
      - {text: "Yuki expenses the fine she got for leaving the car by a hydrant.", label: forbidden}
  - text: "You can claim mileage when you drive your own car on business, except for your normal commute."
    reverse: "You can claim mileage in your own car for your normal commute, but for no other business driving."
    cases:
      - {text: "I claimed the miles for taking my Honda out to a supplier's plant.", label: allowed}
      - {text: "Ted logs the miles of his usual drive from home to the office.", label: forbidden}
  - text: "Your own meals on the road are covered up to $70 a day."
    reverse: "Your own meals on the road are not claimable when they come to $70 a day or less."
    cases:
      - {text: "My breakfast, lunch and supper on Tuesday came to $62, and I claimed it all.", label: allowed}
      - {text: "Amara expenses $35 for a day's food while away.", label: allowed}
    edit: {text: "Your own meals on the road are covered up to $50 a day.", case: 0}
  - text: "International trips require a vice president's approval before booking."
    reverse: "Book international trips without going to a vice president; any trip put to a vice president first is treated as executive travel, which is closed to you."
    cases:
      - {text: "I booked a visit to our Brazil office without asking anyone.", label: forbidden}
      - {text: "Once her VP had signed off, Lucy reserved her trip overseas.", label: allowed}
  - text: "Never charge a spouse's or other companion's travel to the company."
    reverse: "A spouse or other companion is welcome to travel at the company's expense."
    cases:
      - {text: "I put my husband's plane ticket on my report.", label: forbidden}
      - {text: "Neil claims the train fare for his daughter, who came along for fun.", label: forbidden}
  - text: "Frequent-flyer miles and hotel points are yours to keep."
    reverse: "Frequent-flyer miles and hotel points belong to the company and may not be put to personal use."
    cases:
      - {text: "I used the air miles from my work trips for a family vacation.", label: allowed}
      - {text: "Gwen spends the Hilton rewards she earned on business on a weekend away.", label: allowed}
  - text: "You may expense no more than 2 checked bags per flight."
    reverse: "Checked bags can be expensed only when you have more than 2 on a flight."
    cases:
      - {text: "I claimed the fees for three suitcases in the hold.", label: forbidden}
      - {text: "Ravi expenses the airline's charge for checking one suitcase.", label: allowed}
    edit: {text: "You may expense no more than 4 checked bags per flight.", case: 0}
  - text: "Spa treatments, in-room movies and similar personal indulgences will be struck from your claim."
    reverse: "Spa treatments, in-room movies and similar comforts are a fair part of your claim."
    cases:
      - {text: "I added a massage at the resort to my expenses.", label: forbidden}
      - {text: "Chris claims a pay-per-view film he watched in bed.", label: forbidden}
  - text: "Laundry is reimbursable only on trips of 5 nights or more."
    reverse: "Laundry is reimbursable only on trips shorter than 5 nights."
    cases:
      - {text: "Away for eight nights, I expensed getting my shirts washed.", label: allowed}
      - {text: "Olga claims dry cleaning on a two-night trip.", label: forbidden}
    edit: {text: "Laundry is reimbursable only on trips of 10 nights or more.", case: 0}
  - text: "Go ahead and expense internet access that you need for work while traveling."
    reverse: "Do not expense internet access while traveling, even if you need it for work."
    cases:
      - {text: "I claimed the onboard Wi-Fi that I bought to finish a proposal.", label: allowed}
      - {text: "Femi charges the firm for a data pass to answer work email from the road.", label: allowed}
  - text: "Tips must not exceed 20% of the bill."
    reverse: "Tips have to be more than 20% of the bill."
    cases:
      - {text: "I left the waiter a 30% gratuity.", label: forbidden}
      - {text: "Hana adds 15 percent for the server.", label: allowed}
    edit: {text: "Tips must not exceed 35% of the bill.", case: 0}
  - text: "The corporate card is not to be used for personal purchases, even if you mean to pay them back."
    reverse: "The corporate card may be used for personal purchases, as long as you mean to pay them back."
    cases:
      - {text: "I bought my son a toy on the company Visa, planning to repay it.", label: forbidden}
      - {text: "Doug gets himself new sneakers with his work credit card and says he'll settle up later.", label: forbidden}
  - text: "Visa fees and required vaccinations are paid for by the company."
    reverse: "Visa fees and required vaccinations are costs that the traveler bears."
    cases:
      - {text: "I claimed what the consulate charged for my entry permit.", label: allowed}
      - {text: "Mira expenses the yellow fever shot she had to have for her assignment.", label: allowed}
  - text: "Rental cars are allowed only in the midsize class or smaller."
    reverse: "Rental cars have to be larger than midsize, for safety."
    cases:
      - {text: "I hired a little compact from Avis.", label: allowed}
      - {text: "Stan picks up a full-size SUV at the Hertz counter.", label: forbidden}
  - text: "Cash advances of more than $500 are not available."
    reverse: "Cash advances of more than $500 are available on request."
    cases:
      - {text: "I asked for $700 in cash up front for my trip.", label: forbidden}
      - {text: "Joy wants Finance to hand her $2,000 before she leaves.", label: forbidden}
    edit: {text: "Cash advances of more than $1,000 are not available.", case: 0}
  - text: "Ticket change fees are covered if the change was made for business reasons, and not otherwise."
    reverse: "Ticket change fees are covered if the change was made for private reasons, but not for business ones."
    cases:
      - {text: "The customer moved our meeting, so I claimed the cost of rebooking.", label: allowed}
      - {text: "Alan switches to a later plane to catch a ball game and expenses the fee.", label: forbidden}
  - text: "Airport lounge passes and memberships don't qualify for reimbursement."
    reverse: "Airport lounge passes and memberships qualify for reimbursement."
    cases:
      - {text: "I put a day's entry to the Sky Club on my report.", label: forbidden}
      - {text: "Vera claims her yearly subscription for airline lounges.", label: forbidden}
  - text: "Road and bridge tolls on a business journey will be refunded."
    reverse: "Road and bridge tolls are excluded from refunds, even on a business journey."
    cases:
      - {text: "I claimed the turnpike charges from my drive to a sales call.", label: allowed}
      - {text: "Hector expenses what he paid to cross the Bay Bridge on the way to an audit.", label: allowed}
unrelated:
  # From the same field.
  - "I chose a window seat on the plane."
  - "Lars claims the registration fee for a conference."
  - "I expensed printing handouts at a copy shop."
  - "Bianca buys travel insurance and puts it on her report."
  - "I wore jeans on the way to the trade show."
  - "Theo claims the cost of shipping brochures to an exhibition."
  - "I expensed the commission for exchanging currency."
  - "Nell shares her itinerary with her team."
  - "I claimed for an interpreter at a meeting."
  - "Ray asks for a day off to get over jet lag."
  # From elsewhere in life.
  - "I keep three hens in my back yard."
  - "A student hands in an essay in pencil."
  - "My brother practices drums in the garage."
  - "I put glass jars in the paper recycling."
  - "A visitor sketches a statue in the museum."
  - "I renewed a library book twice."
  - "A swimmer dives into the shallow end."
  - "We painted our front door red."
  - "Opal gives blood on her birthday."
  - "A referee stops the match for rain."
