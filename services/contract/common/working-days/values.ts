/** One year's notice: its holidays, and the weekend days that are worked to make up for them. */
export type HolidayYear = { year: number; daysOff: string[]; workdays: string[] };

export const HOLIDAYS_LINK = "/setSystem/holidays";
