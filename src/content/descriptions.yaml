# What search results and link previews say. Posts, the event and Markdown pages describe themselves.

assess: See a sample AI risk report, or answer 12 questions for a result of your own. It runs in your browser and gives you a PDF.
insights: Articles on AI safety and security, and short briefs on real AI failures.
