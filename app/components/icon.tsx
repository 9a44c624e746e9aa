import type { ReactElement } from "react";

/** Strokes on a 24 by 24 grid. */
const PATHS = {
  alert: "M12 4 3 20h18zM12 10v5m0 2.5v.01",
  back: "M15 5l-7 7 7 7",
  book: "M12 6C10 4.5 7 4 3 4v14c4 0 7 .5 9 2 2-1.5 5-2 9-2V4c-4 0-7 .5-9 2zM12 6v14",
  check: "M5 12.5l4.5 4.5L19 7.5",
  bell: "M6 17V11a6 6 0 0 1 12 0v6l1.5 2h-15zM10 21.5h4",
  chat: "M4 5h16v11H10l-4 4v-4H4z",
  clipboard: "M9 3h6v4H9zM9 5H5v16h14V5h-4M9 14l2 2 4-4",
  people:
    "M9 5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM2 20a7 5.5 0 0 1 14 0M16 5.5a3.5 3.5 0 0 1 0 6M18 15c2.5 1 4 2.5 4 5",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5 21 21",
  stack: "M12 3 3 8l9 5 9-5zM3 12l9 5 9-5M3 16l9 5 9-5",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3.5 2",
  close: "M6 6l12 12M18 6 6 18",
  document: "M6 3h8l4 4v14H6zM14 3v4h4M9 12h6M9 16h6",
  download: "M12 4v11m-4-4 4 4 4-4M5 20h14",
  gauge: "M4.5 19a9 9 0 1 1 15 0zM12 14l4-5",
  info: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 11v5m0-8v.01",
  letter: "M3 6h18v13H3zM3 7l9 7 9-7",
  plus: "M12 5v14M5 12h14",
  podium: "M9 20V7h6v13M9 12H3v8h18v-5h-6",
  review: "M11 21H5V3h13v7M8 8h7M8 12h3M16 13a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM18.3 18.3 21 21",
  scales: "M12 4v16M8 20h8M5 7h14M5 7l-3 7a3.2 3.2 0 0 0 6 0zM19 7l-3 7a3.2 3.2 0 0 0 6 0z",
  table: "M4 5h16v14H4zM4 10h16M4 14.5h16M10 5v14",
  tally: "M5 6h14M5 12h9M5 18h5",
  upload: "M12 16V5M8 9l4-4 4 4M5 20h14",
  user: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4 21a8 6.5 0 0 1 16 0",
};

export type IconName = keyof typeof PATHS;

/** Decoration only: whatever an icon means is also said in words. */
export function Icon({
  name,
  size = "h-5 w-5",
  className = "",
}: {
  name: IconName;
  size?: string;
  className?: string;
}): ReactElement {
  return (
    <svg aria-hidden="true" viewBox="0 0 24 24" className={`icon ${size} ${className}`}>
      <path d={PATHS[name]} />
    </svg>
  );
}
