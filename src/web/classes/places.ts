export const CLASSES_PATH = '/class';
export const JOIN_PATH = '/join';

export function deskPath(classId: string): string {
  return `${CLASSES_PATH}/${classId}`;
}

export function joinPath(code: string): string {
  return `${JOIN_PATH}/${code}`;
}
