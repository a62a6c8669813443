# What search results and link previews say. Posts, the event and Markdown pages describe themselves.
home: Independent red teaming, penetration testing and architecture review for AI systems, with a report of prioritised fixes.
about: Why {firm.name} tests AI systems and does not build them, and the people who do the work.
services: What we test in a generative AI system, the access we need, what you receive, and what an attestation does not promise.
assess: See a sample AI risk report, or answer 12 questions for a result of your own. It runs in your browser and gives you a PDF.
insights: Articles on AI safety and security, and short briefs on real AI failures.
