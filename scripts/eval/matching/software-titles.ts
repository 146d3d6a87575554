import type { Row } from './shops';

/**
 * Model-written and model-labelled software titles. A publisher's catalogue (left) is set against a reseller's (right),
 * which abbreviates, adds part numbers, seldom gives the brand, and mostly lists siblings that match nothing.
 * Each line is `label | title | brand | price`; lines with one label are one product, and `-` matches nothing.
 */
const catalogue = `
a1 | Lumina Photo Studio 4 [Mac] | Lumina | 649
a2 | Lumina Photo Studio 4 Upgrade [Mac] | Lumina | 199
a3 | Lumina Photo Studio 4 | Lumina | 649
a4 | Lumina Video Effects Professional 7.0 | Lumina | 999
a5 | Lumina Design Suite 3 Web Premium | Lumina | 1599
- | Lumina Design Suite 3 Production Premium Upsell | Lumina | 1199
b1 | LedgerBook Pro 2007 | Tallis | 199.95
b2 | LedgerBook Premier Contractor Edition 2007 | Tallis | 399.95
b3 | LedgerBook Premium Accounting for Nonprofits 2007 | Tallis | 599.99
- | LedgerBook Simple Start 2006 | Tallis | 99.95
b4 | TaxPilot Deluxe Federal + State 2006 | Tallis | 44.95
c1 | Captain Otter's Reading Adventure (Ages 4-7) (Jewel Case) | Brightpath | 9.99
c2 | Math Meadow 3rd Grade | Brightpath | 19.99
- | Math Meadow 5th Grade | Brightpath | 19.99
c3 | Elementary School Booster 2007 | Brightpath Software | 39.99
c4 | Typing Tiger Deluxe 17 | Brightpath Software | 29.99
d1 | Sentinel AntiVirus 2007 3 User | Varnet | 59.99
d2 | Sentinel Internet Security 2007 | Varnet | 69.99
d3 | Varnet Backup Agent for Windows Servers 11.5 | Varnet | 395
- | Sentinel Personal Firewall 2005 | Varnet | 49.99
e1 | Speak Easy Spanish Level 1 & 2 (Win/Mac) | Polyglot Labs | 329
e2 | Speak Easy French Level 1 (Win/Mac) | Polyglot Labs | 209
- | Speak Easy Italian Level 1 (Win/Mac) | Polyglot Labs | 209
f1 | Ironhold II: The Frozen March Expansion Pack | Redgate Games | 29.99
f2 | Harbor Tycoon | Redgate Games | 19.99
- | Harbor Tycoon: Night Shift | Redgate Games | 19.99
f3 | Mahjong Garden 500 | Pebble | 9.99
g1 | ClipTrove 950,000 - Premier Image Pack (DVD-ROM) | Inkwell | 49.99
g2 | Card Workshop Platinum 22 | Inkwell | 49.99
g3 | Home & Landscape Architect Pro | Plumbline | 99.99
- | Kitchen & Bath Architect | Plumbline | 29.99
h1 | Orbis Office Small Business 2007 Upgrade | Orbis | 279.95
h2 | Orbis Office Home and Student 2007 | Orbis | 149.95
h3 | Orbis Server Client Access License 2003 5 Users | Orbis | 199
- | Orbis Project Standard 2003 | Orbis | 599
i1 | ToneForge Audio Studio 9 | Kestrel Media | 69.95
i2 | Vocal Coach Unlimited | Singwell Technologies | 99.99
i3 | DiskMedic 4 (Mac) | Alder Systems | 99.95
- | FontKeeper X1 Single User | Alder Systems | 99.95
i4 | Route Atlas USA 2007 with GPS Receiver | Wayfare | 99.95`;

const reseller = `
a1 | lumina photo studio 4 for mac | | 609.99
a2 | lumina photo studio 4 for mac upgrade | | 189.99
a3 | lumina 23102480 photo studio 4 win 1u | | 632.5
- | lumina photo studio 4 for mac academic | | 279.99
- | lumina photo studio 4 extended for mac | | 949.99
- | lumina 23101764 photo studio 3 win | | 579
a4 | lumina systems 22070152 video effects pro 7 win | | 968.12
- | lumina 22070160 video effects 6.5 std upgrd | | 195.4
a5 | lumina ds3 design suite web premium | | 1535.99
- | lumina design suite 3 web standard | | 959.99
- | lumina design suite 3 production premium academic | | 569.99
b1 | tallis(r) ledgerbook(r) pro 2007 | | 199.99
b1 | tallis inc 284216 ledgerbook pro 2007 | | 178.3
b2 | ldgrbk prem contractor 2007 | tallis | 372.1
b3 | tallis - vernfp2007rt - premium accounting for nonprofits 2007 | | 590.35
- | ledgerbook premier retail edition 2007 | | 379.99
- | ledgerbook pro 2008 | | 189.99
- | ledgerbook simple start 2007 | | 89.99
- | ledgerbook payroll plus 2007 | | 189.99
b4 | taxpilot dlx fed & state 2006 (pc/mac) | | 39.99
- | taxpilot basic 2006 | | 19.99
c1 | captain otter reading adventure | | 8.95
- | captain otter's counting adventure ages 3-5 | | 12.9
c2 | brightpath 10731 - math meadow 3rd grade (win 98 me 2000 xp/mac 8.6-9.x) | | 17.1
- | brightpath 10732 - math meadow 4th grade (win 98 me 2000 xp/mac 8.6-9.x) | | 17.1
c3 | brightpath software 10444 - elementary school booster 2007 (win 2000 xp/mac 10.2 10.3) | | 33.97
- | brightpath software 10446 - high school booster 2007 (win 2000 xp/mac 10.2 10.3) | | 33.97
- | brightpath software 10445 - middle school booster 2007 (win 2000 xp/mac 10.2 10.3) | | 33.97
c4 | typing tiger 17 deluxe by brightpath | | 26.14
- | typing tiger for kids | | 17.9
d1 | varnet 10725613 sentinel antivirus 2007 3u | | 55.2
- | varnet 10725620 sentinel antivirus 2007 10u | | 175.2
d2 | sentinel internet security 2007 software for windows antivirus & security software | | 64.95
d3 | vn backup agt win svr v11.5 | varnet | 361.77
- | vn backup agt linux svr v11.5 | varnet | 361.77
- | sentinel spam shield 2005 | | 34.5
e1 | speak easy spanish level 1-2 personal edition | | 299.99
e2 | polyglot labs speak easy french 1 | | 189.95
- | polyglot labs speak easy german 1 | | 189.95
- | speak easy russian level 1 | | 195
f1 | ironhold 2 frozen march | | 27.99
- | ironhold 2 | | 39.99
- | ironhold 3 collector's edition | | 69.99
f2 | redgate games 40211 harbor tycoon (win 98 me 2000 xp) | | 17.55
- | airport tycoon | | 9.99
f3 | pebble mahjong garden 500 jc | | 7.9
- | pebble solitaire garden | | 7.9
g1 | cliptrove 950000 - premier image pack (dvd-rom) | | 48.95
- | cliptrove 400000 | | 18.95
g2 | inkwell 38150 card workshop 22 platinum | | 43.2
- | inkwell 38140 card workshop 22 deluxe | | 26.5
g3 | plumbline software 26100 home and landscape architect professional | | 88.4
- | plumbline software 24100 deck and patio architect | | 27.3
h1 | orbis w87-02379 office sb 2007 win32 upg cd | | 249.1
- | orbis office small business 2007 | | 429.99
h2 | orbis(r) office home & student 2007 | | 149.99
h2 | office home and student 2007 (pc) orbis | | 129.99
h3 | orbis r18-01063 svr cal 2003 english 5 clt | | 182.6
- | orbis r18-01065 svr cal 2003 english 20 clt | | 702.6
- | orbis project professional 2007 | | 949
- | orbis diagram standard 2003 | | 189
i1 | kestrel toneforge audio studio 9 software music production software | | 59.95
- | kestrel toneforge 9 | | 299.95
i2 | vocal coach unlimited - electronic learning products | | 82.5
- | vocal coach kidz | | 42.5
i3 | alder diskmedic 4.0 | | 84.99
- | alder fontkeeper server 10 clients | | 1199
i4 | wayfare route atlas usa 2007 w/ gps | | 89.99
- | wayfare route atlas usa 2007 | | 36.99
- | wayfare topo usa 6.0 | | 89.99`;

function parse(table: string): (Row & { label: string })[] {
  return table
    .trim()
    .split('\n')
    .map((line, index) => {
      const [label = '', name = '', brand, price] = line.split('|').map((cell) => cell.trim());
      return { id: String(index), label, name, brand, price };
    });
}

export function softwareTitles(): { tables: Row[][]; matches: { left: string; right: string }[] } {
  const [left, right] = [parse(catalogue), parse(reseller)];
  const matches = left.flatMap(({ id, label }) =>
    right.filter((row) => label !== '-' && row.label === label).map((row) => ({ left: id, right: row.id })),
  );
  return { tables: [left, right].map((rows) => rows.map(({ label: _label, ...row }) => row)), matches };
}
