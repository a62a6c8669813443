name: Circle of AI Safety
# A sample never ends. Remove this line from an event of your own.
sample: true
date: 30.10.2025
starts: 17:00
ends: 19:30
timeZone: Europe/Zurich
venue: Unlimitrust campus
# For the calendar file and search engines:
# address: Street 1, 1000 Town, Switzerland
# Without this link, the site’s own form takes registrations.
registerUrl: https://example.com/circle-of-ai-safety
summary: An evening with experts on AI security
about: |-
  Three short talks on how AI systems fail once the public can reach them, and what it takes to find out first.

  It is for the people who approve, build or buy these systems. Bring a hard question.
announcement:
  product: our GenAI assessment
  text: We close the evening by launching our assessment, and follow one finding from attack to fix.
speakers:
  - id: security-researcher
    name: Security Researcher
    role: On attacking agents
    sample: true
  - id: technology-lawyer
    name: Technology Lawyer
    role: On who answers for a chatbot
    sample: true
  - id: risk-officer
    name: Risk Officer
    role: On evidence for a board
    sample: true
agenda:
  - id: reception
    time: 17:00
    icon: door-open
    title: Reception
    description: Doors open.
  - id: opening
    time: 17:30
    icon: flag
    title: Opening
    description: Why AI needs an outside test.
  - id: first-talk
    time: 17:45
    icon: mic
    title: First talk
    description: How one email turns an agent against its user.
  - id: second-talk
    time: 18:15
    icon: mic
    title: Second talk
    description: What the law makes of a chatbot’s promise.
  - id: third-talk
    time: 18:45
    icon: mic
    title: Third talk
    description: The evidence that a board should ask for.
  - id: official-launch-and
    time: 19:15
    icon: rocket
    title: Official launch and presentation
    description: Our assessment, step by step.
  - id: cocktails-and-networking
    time: 19:30
    icon: martini
    title: Cocktails and networking
    description: Meet the speakers.
