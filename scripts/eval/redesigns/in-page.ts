export { mutatedFields, realPair } from './field-trials';
export { mutatedList } from './list-trials';
export { replay, restyled } from './replay';
