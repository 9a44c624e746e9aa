export const LONGEST_QUERY = 100;

export const MOST_TERMS = 8;
