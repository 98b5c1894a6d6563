# Made by azar pack generate. Edit sources/, or override an entry in authored/.
- id: "marta-lit"
  conversation: "marta"
  when: "done:cove-lamp"
  priority: 1
  scenes:
  - id: "lit"
    lines:
    - "Marta: I've had to buy curtains. I cried in the shop."
    next:
    - "hub"
  choices:
    hub:
    - id: "lit"
      text: "How does it look from down here?"
      to: "lit"
      once: true
- id: "marta-home"
  conversation: "marta"
  when: "done:frost-lamp"
  priority: 2
  scenes:
  - id: "hub"
    lines:
    - "Marta: Four lights. I go out every night and count them, in case."
    choices:
    - id: "home"
      text: "Inés is coming home."
      to: "home"
    - id: "leave"
      text: "Good night, Marta."
      to: "end"
  - id: "home"
    lines:
    - "Marta: Then I'd better tell her what the cat did to the chair. Or you could. You're family."
