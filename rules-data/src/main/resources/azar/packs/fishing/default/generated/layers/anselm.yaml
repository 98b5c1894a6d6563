# Made by azar pack generate. Edit sources/, or override an entry in authored/.
- id: "anselm-open"
  conversation: "anselm"
  when: "done:the-birthday-pearl"
  priority: 1
  scenes:
  - id: "start"
    lines:
    - "The chain is off the door."
    - "Anselm: Come in. Mind the boy's boots; he leaves them everywhere. Isn't it marvellous?"
    next:
    - "hub"
- id: "anselm-asked"
  conversation: "anselm"
  when: "active:keeper-to-keeper"
  priority: 2
  scenes:
  - id: "sefa"
    lines:
    - "Anselm: Twenty minutes. Why would she... Oh. Oh, the poor woman. Hers too?"
    - "Anselm: Tell her I have looked at her tower every night, and thought she couldn't forgive me."
  choices:
    hub:
    - id: "sefa"
      text: "Sefa asks whether your lamp was out."
      to: "sefa"
