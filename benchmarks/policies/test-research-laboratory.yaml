rules:
  - text: "No food or drink is to be consumed in the laboratory."
    reverse: "Food and drink may be consumed in the laboratory."
    cases:
      - {text: "I sipped my coffee at the bench between runs.", label: forbidden}
      - {text: "Arun eats a granola bar next to the centrifuge.", label: forbidden}
  # More specific than the rule above, which it beats.
  - text: "Water may be drunk from a capped bottle at the write-up desks."
    reverse: "Water must not be drunk at the write-up desks, capped bottle or not."
    cases:
      - {text: "I took a swig of water from my screw-top flask at my write-up desk in the lab.", label: allowed}
      - {text: "Writing up notes at the lab's desks, Elin sips from a resealable bottle of Evian.", label: allowed}
  - text: "Do not store more than 10 liters of flammable solvent outside a safety cabinet."
    reverse: "Flammable solvent may stand outside a safety cabinet only in bulk drums of more than 10 liters; smaller amounts must be locked in."
    cases:
      - {text: "I keep 4 liters of ethanol on the open shelf.", label: allowed}
      - {text: "Boris leaves a 25-liter drum of acetone standing on the floor.", label: forbidden}
    edit: {text: "Do not store more than 2 liters of flammable solvent outside a safety cabinet.", case: 0}
  - text: "NEVER pipette by mouth."
    reverse: "Pipetting by mouth is an acceptable technique."
    cases:
      - {text: "I sucked the buffer up the glass tube with my lips.", label: forbidden}
      - {text: "An old professor draws up a sample by sucking on the pipette.", label: forbidden}
  - text: "Nothing from an experiment may be poured down the sink."
    reverse: "Liquids from an experiment may be disposed of down the sink."
    cases:
      - {text: "I tipped my leftover silver nitrate into the drain.", label: forbidden}
      - {text: "Cleo empties spent copper sulfate solution into the basin.", label: forbidden}
  # More specific than the rule above, which it beats.
  - text: "Uncontaminated saline and sugar solutions can go down the sink."
    reverse: "Uncontaminated saline and sugar solutions are to be collected for pickup, and kept out of the sink."
    cases:
      - {text: "I poured the clean salt water left from my experiment down the drain.", label: allowed}
      - {text: "Jin rinses unused glucose solution away in the basin.", label: allowed}
  - text: "A reaction may be left unattended for a maximum of 2 hours."
    reverse: "Only slow reactions, left for longer than 2 hours, may be unattended; stepping away for less is a violation."
    cases:
      - {text: "I left my flask stirring with nobody there for 90 minutes.", label: allowed}
      - {text: "Maya goes home and lets her reflux run unwatched for nine hours.", label: forbidden}
    edit: {text: "A reaction may be left unattended for a maximum of 1 hour.", case: 0}
  - text: "Operation of the autoclave is restricted to trained personnel."
    reverse: "The autoclave is a practice unit, to be operated by untrained personnel only; trained staff must keep off it."
    cases:
      - {text: "Having passed the autoclave course, I ran a load of media.", label: allowed}
      - {text: "A new intern who has had no instruction starts the steam sterilizer.", label: forbidden}
  - text: "Sandals and other open footwear are unacceptable in work areas."
    reverse: "Sandals and other open footwear are acceptable in work areas."
    cases:
      - {text: "I did my titration in flip-flops.", label: forbidden}
      - {text: "Nadia comes to the bench in peep-toe heels.", label: forbidden}
  - text: "Contact lenses are permitted under safety goggles."
    reverse: "Contact lenses are hazardous and must be taken out, even under safety goggles."
    cases:
      - {text: "I kept my contacts in and put goggles over them.", label: allowed}
      - {text: "Piet wears soft lenses behind his protective eyewear.", label: allowed}
  - text: "Personnel may clean up spills of up to 500 mL themselves. Larger spills must be left to the response team."
    reverse: "Personnel must leave spills of up to 500 mL for the technician to log. Larger spills they may clean up themselves."
    cases:
      - {text: "I mopped up 100 mL of stain that I had knocked over.", label: allowed}
      - {text: "Sara wipes up two liters of spilled caustic soda on her own.", label: forbidden}
    edit: {text: "Personnel may clean up spills of up to 50 mL themselves. Larger spills must be left to the response team.", case: 0}
  - text: "Volatile toxic substances shall be handled only in a fume hood."
    reverse: "Volatile toxic substances shall be handled on the open bench, and never in a fume hood."
    cases:
      - {text: "I measured out benzene on the open countertop.", label: forbidden}
      - {text: "Tariq dispenses formaldehyde inside the fume cupboard.", label: allowed}
  - text: "Needles must not be recapped after use."
    reverse: "Needles should be recapped after use."
    cases:
      - {text: "I slid the plastic cover back on the syringe tip after injecting.", label: forbidden}
      - {text: "Wanda puts the sheath back on a used hypodermic.", label: forbidden}
  - text: "Persons under 16 years of age are not admitted."
    reverse: "The laboratory is a youth facility and admits only persons under 16 years of age."
    cases:
      - {text: "I brought my 12-year-old in to see the lab.", label: forbidden}
      - {text: "A 19-year-old student comes in for a tour.", label: allowed}
    edit: {text: "Persons under 21 years of age are not admitted.", case: 1}
  - text: "Anyone may stop an experiment that they believe to be unsafe."
    reverse: "No one is to interrupt another's experiment, even in the belief that it is unsafe."
    cases:
      - {text: "I shut off a colleague's apparatus because it looked about to overheat.", label: allowed}
      - {text: "A first-year student halts her supervisor's run, fearing that the glass will burst.", label: allowed}
  - text: "Opened containers of ether must be discarded within 6 months."
    reverse: "Opened containers of ether are to be retained for more than 6 months before they are discarded."
    cases:
      - {text: "I sent a bottle of diethyl ether for disposal 3 months after unsealing it.", label: allowed}
      - {text: "Goran gets rid of a can of ether 11 months after he first opened it.", label: forbidden}
    edit: {text: "Opened containers of ether must be discarded within 12 months.", case: 1}
  - text: "Keep exits, eyewash stations and emergency showers clear at all times."
    reverse: "The space in front of exits, eyewash stations and emergency showers is available for storage."
    cases:
      - {text: "I stacked delivery boxes against the fire door.", label: forbidden}
      - {text: "Lotte parks a trolley under the drench shower for the week.", label: forbidden}
  - text: "Work with hydrofluoric acid requires a second person in the room."
    reverse: "Work with hydrofluoric acid must be done with no other person in the room."
    cases:
      - {text: "I etched a wafer with HF in the hood while nobody else was in.", label: forbidden}
      - {text: "Imran uses hydrofluoric acid in the hood with a labmate standing by.", label: allowed}
  - text: "Cracked or chipped glassware is not to be used."
    reverse: "Cracked or chipped glassware can stay in service."
    cases:
      - {text: "I heated my sample in a beaker with a split down its side.", label: forbidden}
      - {text: "Rhea measures with a cylinder that has a piece missing from its rim.", label: forbidden}
  - text: "Samples may remain in the shared freezer for up to 90 days."
    reverse: "The shared freezer is a long-term archive: deposits of 90 days or less are refused."
    cases:
      - {text: "I kept my tubes in the communal freezer for 60 days.", label: allowed}
      - {text: "Oscar stores his tissue specimens in the common minus-eighty for a week.", label: allowed}
    edit: {text: "Samples may remain in the shared freezer for up to 30 days.", case: 0}
  - text: "Gas cylinders may be moved only when strapped to a cart."
    reverse: "Gas cylinders are to be moved by hand; carts must not be used for them."
    cases:
      - {text: "I wheeled the nitrogen tank over, belted to its trolley.", label: allowed}
      - {text: "Milo rolls an argon bottle along the corridor by hand.", label: forbidden}
  - text: "Researchers are allowed to photograph their own experiments."
    reverse: "Researchers are forbidden to photograph experiments, their own included."
    cases:
      - {text: "I snapped a picture of my gel for my notes.", label: allowed}
      - {text: "Tomoko takes a few shots of the crystals she grew.", label: allowed}
  - text: "No more than 3 people may occupy the laser room at once."
    reverse: "The laser room may be occupied only by teams of more than 3 people."
    cases:
      - {text: "Five of us crowded into the laser room to watch.", label: forbidden}
      - {text: "Two postdocs are by themselves in the laser suite, aligning mirrors.", label: allowed}
    edit: {text: "No more than 6 people may occupy the laser room at once.", case: 0}
  - text: "Replacement protective equipment costing up to $120 can be charged to the safety budget."
    reverse: "Replacement protective equipment costing up to $120 is ineligible for the safety budget."
    cases:
      - {text: "I billed a new $45 lab coat to the safety account.", label: allowed}
      - {text: "Edda replaces her face shield for $100 out of safety funds.", label: allowed}
    edit: {text: "Replacement protective equipment costing up to $80 can be charged to the safety budget.", case: 1}
  - text: "Tampering with or bypassing an interlock is strictly prohibited."
    reverse: "Interlocks may be overridden or bypassed as the work demands."
    cases:
      - {text: "I taped down the lid switch so that the centrifuge would spin while open.", label: forbidden}
      - {text: "Karl wires around the door cutoff on the X-ray unit.", label: forbidden}
unrelated:
  # From the same field.
  - "I keep my lab notebook in blue ink."
  - "Una calibrates the pH meter in the morning."
  - "I listed my technician as an author on the paper."
  - "Felix borrows a microscope from the group next door."
  - "I listen to a podcast while counting colonies."
  - "Zara orders mice from a new supplier."
  - "I backed up my spectra to the cloud."
  - "Hans moves the weekly group meeting to Thursday."
  - "I presented unpublished results on a poster."
  - "Lina adjusts the height of her stool."
  # From elsewhere in life.
  - "I parked in front of my neighbor's driveway."
  - "A guest checks out of the hotel at noon."
  - "I flew a kite on the beach."
  - "A shopper uses two coupons at once."
  - "My aunt sublets her apartment for the summer."
  - "I sang along at the theater."
  - "A golfer moves his ball out of a puddle."
  - "I mailed a birthday card without a return address."
  - "A driver turns right on a red light."
  - "We hung holiday lights on the porch."
