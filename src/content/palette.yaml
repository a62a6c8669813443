# Write colours as "#rrggbb", in quotes. Lighter and darker shades are worked out so that text stays readable.
accent: "#c2974a"
ink: "#0f1c26"
paper: "#f7f3ea"
risk:
  Low: "#2c8a5e"
  Medium: "#d6a000"
  High: "#dd571c"
  Critical: "#e01e3c"
