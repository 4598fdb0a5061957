export const TYPING_PATH = '/typing';
export const RECORDS_PATH: string = `${TYPING_PATH}/records`;
