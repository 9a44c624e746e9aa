export type ReminderSettings = { daysAhead: number; repeatsWeekly: boolean };

export const DEFAULT_REMINDERS: ReminderSettings = { daysAhead: 3, repeatsWeekly: false };

export const MOST_DAYS_AHEAD = 14;
