export interface Entry {
  holder: string;
}
