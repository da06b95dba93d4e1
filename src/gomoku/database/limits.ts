export const MOST_ZIP_MEMBERS = 500_000;
