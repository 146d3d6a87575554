/** Disjoint sets that can list their members. */
export interface Clusters<Member> {
  /** The very same array for every member of one cluster. */
  of(member: Member): Member[];
  join(a: Member, b: Member): void;
}

export function createClusters<Member>(): Clusters<Member> {
  const clusters = new Map<Member, Member[]>();
  function of(member: Member): Member[] {
    const cluster = clusters.get(member) ?? [member];
    if (cluster.length === 1) clusters.set(member, cluster);
    return cluster;
  }
  return {
    of,
    join(a, b) {
      const [small, large] = [of(a), of(b)].sort((one, other) => one.length - other.length) as [Member[], Member[]];
      if (small === large) return;
      for (const member of small) {
        large.push(member);
        clusters.set(member, large);
      }
    },
  };
}
