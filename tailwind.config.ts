import type { Config } from "tailwindcss";

const brand = (name: string): string => `var(--${name})`;

const SANS = [
  '"PingFang SC"',
  '"Microsoft YaHei"',
  '"Noto Sans CJK SC"',
  '"Source Han Sans SC"',
  "system-ui",
  "sans-serif",
];

export default {
  content: ["./app/**/*.{ts,tsx}"],
  // Without these, a colour is a plain value that the oldest browsers understand, and the stylesheet is smaller.
  corePlugins: { textOpacity: false, backgroundOpacity: false, borderOpacity: false, divideOpacity: false },
  theme: {
    extend: {
      colors: {
        brand: { DEFAULT: brand("brand"), dark: brand("brand-dark"), tint: brand("brand-tint") },
        // Red, amber and green mean risk and nothing else, so an error has a colour of its own.
        fault: { DEFAULT: "#86198f", tint: "#fdf4ff" },
        high: { DEFAULT: "#a61b1b", tint: "#fde3e1" },
        medium: { DEFAULT: "#8a4b00", tint: "#ffe8c2" },
        low: { DEFAULT: "#6b5900", tint: "#fdf6c9" },
        clear: { DEFAULT: "#166534", tint: "#dcf5e3" },
      },
      fontFamily: {
        sans: SANS,
        latin: ['"Segoe UI"', "Arial", '"Liberation Sans"', ...SANS],
        serif: ['"Songti SC"', '"Noto Serif CJK SC"', '"Source Han Serif SC"', "SimSun", "serif"],
      },
    },
  },
} satisfies Config;
