/** Up to `most` members spread evenly over the whole, so that the work does not grow with the list. */
export function spread<Member>(members: Member[], most: number): Member[] {
  if (members.length <= most) return members;
  return Array.from({ length: most }, (_, index) => members[Math.floor((index * members.length) / most)] as Member);
}

export function mean(numbers: number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0) / (numbers.length || 1);
}
