# Made by azar pack generate. Edit sources/, or override an entry in authored/.
- id: "pip-scientist"
  conversation: "pip"
  when: "done:a-census"
  scenes:
  - id: "results"
    lines:
    - "Pip: One compass, a tiny bit. Two compasses, two tiny bits. Tell her I'm available for more science on Saturdays."
    next:
    - "hub"
  choices:
    hub:
    - id: "results"
      text: "Doctor Okoro wants your results."
      to: "results"
      once: true
