name: Plumbline
tagline: We test. We attest. Trust your AI.
email: hello@example.com
bookingUrl: https://example.com/book-a-meeting
linkedinUrl: https://example.com/linkedin
copyrightYear: 2025
