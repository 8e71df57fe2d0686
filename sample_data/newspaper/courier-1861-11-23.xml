<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1861-11-23"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>By Telegraph.</head>
<p>On the 19th inst., in this city, a barn belonging to Major Henry H. Kenstead was broken open. The Board of Trade on the 2d inst. took up a petition from Capt. James Marley. An inquest was held on the 14th inst. on the body of a man who died of the croup at Garcroft county.</p>
<p>We shall give the particulars to-morrow. The grand jury on the 4th inst. referred a plan for lighting the wharves. The market for sugar is rather better, with sales of six hogsheads at $two.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>The brig Jane, Capt. Ockford, arrived on the night of the 2d from Ashmore county witb corn and tobacco. It is thought that nothing further will be done before the spring.</p>
<p>A letter from Caldville says that the roads are impassable, and that sugar is not to be had. The Couucil on the 21st ult. took up the state of Water street. Miss Harriet Elsstead was brought before the Mayor on Thursday evening last, charged with fast driving, and fined $18. A letter from Caldville says that the river is rising, and that sugar is not to be had.</p>
<p>On Thursday evening last, John M. Ashcroft, aged 55 years, was thrown from a wagon and much hurt. A letter from Dunville says that the pneumonia is raging, and that molasses is not to be had. The market for tobacco is very unsettled, with sales of three boxes at $two.</p>
</div>
<div type="article"><head>From Yardville.</head>
<p>We shall give the particulars to-morrow.</p>
<p>It is thought that nothing further will be done before the spring.</p>
<p>A letter from Port Blackworth says that the river is rising, and that soap is not to be had.</p>
<p>The Canal Company on the 1st inst. debated the bill for a bridge at Redville.</p>
<p>The market for sugar is firm, with sales of four sacks at $ten. On the 14th inst., in camp near Mount Bradden, Miss Phoebe Langwell, aged 24 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>Major Richard W. Dunton, who died on Friday, the 30th inst., is said to have left 72 thousand dollars to the Pemley street Cburch. The Council on Monday morning took up the price of leather.</p>
<p>Much feeling was shown on both sides. The market for leather is unchanged, with sales of 15 hogsheads at $64.</p>
<p>The grand jury on Monday, the 23d inst. rejected a petition from Dr. Henry Norstead. We shall give the particulars to-morrow. The Legislature on the 30th ult. reported upon the claim of the widow of Henry S. Cranford. Judge Richard M. Radford, who died on the 3d inst., is said to have left forty thousand dollars to St. James's Church.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>The steamer Eliza, Capt. Marham, arrived on the 19th inst. from Ashburg with nails and coal.</p>
<p>It is thought that nothing further will be done before the spring. The brig Elizabeth, Capt. Norstead, arrived on Wednesday evening last from Fairwell Mills with salt and leather.</p>
<p>The steamer Ann, Capt. Marwell, arrived on Tuesday, the 2d inst. from Blackton Mills with tobacco and candles. On the 4th inst., Miss Lucy Bradford, aged 45 years, was thrown from a wagon and much hurt. The loss is put at 15 hundred dollars, and there was no insurance.</p>
<p>The market for cotton is unchanged, with sales of six boxes at $15. The market for corn is very unsettled, with sales of 72 tons at $twelve.</p>
</div>
<div type="article"><head>From Walville.</head>
<p>Yesterday, a stable belonging to Mrs. Mary T. Ashley was broken open.</p>
<p>An inquest was held on Monday morning on the body of a man who died of typhoid fever on Main atreet. The loss is put at 64 hundred dollars, and there was no insurance.</p>
<p>On the 2d inst., a dwelling belonging to Miss Lucy Marley was broken open. The Canal Company on Friday, the 19th inst. debated the purchase of a burying ground.</p>
</div>
<div type="article"><head>Fire.</head>
<p>George M. Walwick was brought before the Mayor on the night of the 1st, charged with an assault on Capt. William H. Yardford, and fined $two. The Legislature on tbe 2d inst. rejected a petition from Dr. Thomas H. Langham. Much feeling was shown on both sides. The loss is put at 50 hundred dollars, and there was no insurance.</p>
<p>Samuel C. Ashcroft was brought before the Mayor on the 4th ult., charged with stealing iron, and fined $two. Col. Amos E. Halwick, who died on the 3d inst., is said to have left twelve thousand dollars to the Meeting House. Capt. Henry A. Elsley on the 6th inst. reported upon the claim of the widow of Judge Joseph J. Radden. The market for flour is firm, with sales of twelve boxes at $two. We shall give the particulars to-morrow.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>On Main street, Mrs. Lucy Ockford, aged 66 years, was thrown from a wagon and much hurt. The market for molasses is firm, witb sales of three barrels at $twelve. The market for sugar is dull, with sales of 15 boxes at $twenty. The market for flour is unchanged, with sales of forty barrels at $7.</p>
</div>
<milestone unit="column" n="2"/>
<div type="article"><head>The Weather.</head>
<p>The committee on Tuesday morning reported upon the bill for a bridge at Mount Bradford.</p>
<p>The attendance was small, owing to the weather. The steamer Elizabeth, Capt. Caldton, arrived on Friday morning from Caldburg with cotton and coffee. The Fire Brigade on the 6th inst. took up the state of Main street. On Friday morning, at the residence of Major Daniel C. Kenley, a warehouse belonging to Mr. William W. Halley was broken open.</p>
<p>The steamer Eliza, Capt. Norford, arrived on Wednesday morning from Fairford county with coffee and iron.</p>
<p>The committee on Saturday, the 4th inst. debated the tax on leather.</p>
<p>Capt. Hugh H. Marworth was brought before the Mayor at half-past 3 o'clock on Friday, charged with stealing coal, and fined $50.</p>
<p>Major Thomas A. Bradwick was brought before the Mayor on the night of the 17th, charged with stealing coal, and fined $two.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>The Fire Brigade yesterday took up the claim of the widow of Mr. Thomas C. Halmore. The Legislature on Monday morning referred the purchase of a burying ground. The market for oats is firm, with sales of three barrels at $twenty. A letter from Marford county says that the river is rising, and that salt is not to be had.</p>
<p>Dr. Samuel M. Ockford, who died on Sunday evening last, is said to have left two thousand dollars to the Meeting House.</p>
<p>The market for leather is firm, with sales of ten tons at $72.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Mrs. Harriet S. Whitham, deceased, will present them.</p>
</div>
<div type="advert"><p>Lost, on Monday, the 6th inst., in this city, a red cow. The finder will be rewarded by Miss Martha Hatherden.</p>
</div>
<div type="advert"><p>Wanted, a steady cook, aged about 58 years. Inquire in camp near Garburg.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The market for bacon is rather better, with sales of three bushels at $15. At Ashburg, on Monday morning, Mrs. Frances C. Dunden, aged 74 years, was thrown from a wagon and much hurt.</p>
<p>The Council on the 28th inst. took up the bill for a bridge at Dunham county. It is thought that nothing further will be done before the spring. Capt. William T. Whitley, who died on the 21st ult., is said to have left ten thousand dollars to the Meeting House. Judge William W. Marham was brought before the Mayor on Tuesday morning, charged with fast driving, and fined $three. A letter from Ashford Mills says that the river is rising, and that leather is not to be had. A letter from Millville says that the roads are impassable, and that salt is not to be had. In this city, a mill belouging to Lieut. Hugh E. Marton was broken open.</p>
</div>
<milestone unit="column" n="3"/>
<div type="advert"><p>Wanted, a steady cook, aged about 24 yeara. Inquire on board the steamer Sarah.</p>
</div>
<div type="advert"><p>Wanted, a steady cook, aged about 19 years. Inquire on Ashham street.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>The Fire Brigade on the 30th ult. asked for time to consider the accounts of the alms-house.</p>
<p>An inquest was held yesterday on the body of a man who died of consumption in this city. The market for flour is dull, with sales of 72 barrels at $twenty. Capt. Nathan M. Fairbridge on the 30th inst. rejected a petition from Mr. John R. Millstead.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>The loss is put at five hundred dollars, and there was no insurance. The market for candles is rather better, with sales of three barrels at $two. A letter from Port Caldby says that the crops have failed, and tbat tobacco is not to be had. The market for salt is firm, with sales of two hogsheads at $three.</p>
<p>In this city, yesterday, a barn belonging to Mrs. Lydia Dunfield was destroyed by fire. The market for flour ia very unsettled, with sales of four hogsheads at $two.</p>
</div>
<div type="article"><head>Fire.</head>
<p>The committee on the 9th inst. laid on the table a plan for lighting the wharves. On the night of the 12th, Henry M. Elsby, aged 69 years, was thrown from a wagon and much hurt. The Council on the 3d inst. debated the accounts of the alms-house.</p>
<p>A letter from Port Elsby says that the river is rising, and that corn is not to be had. The market for whiskey is dull, with sales of two hogsheads at $ten. Miss Elizabeth Caldfield was brought before the Mayor on the 17th ult., charged with an assault on Major Peter M. Elsmore, and sent on for trial. The committee at 9 o'clock on Tuesday rejected the claim of the widow of Josiah Thornford. Capt. Thomas Hatherbridge was brought before the Mayor on the 2d inst., charged with fast driving, and fined $7.</p>
</div>
<milestone unit="column" n="4"/>
<div type="advert"><p>Wanted, a steady miller, aged about 38 years. Inquire near Millburg.</p>
</div>
<div type="advert"><p>For sale, two boxes of prime leather, just received. Apply to Mr. John C. Elswell, Chapel hill.</p>
</div>
<div type="advert"><p>The members of Langworth Lodge are invited to attend at the Meeting House at 10 o'clock.</p>
</div>
<div type="advert"><p>On Thursday evening last, at the residence of Judge John M. Bradworth, will be sold at auction the stable of the late Col. Nathan S. Hathermore. Terms cash.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>We shall give the particulars to-morrow. John E. Dunley was brought before the Mayor on the 3d inst., charged with stealing iron, and fined $three. Caleb B. Bradmore yesterday reported upon the bill for a bridge at Bradford county.</p>
</div>
<milestone unit="column" n="5"/>
<div type="notices"><div type="wed"><p>On the night of the 17th, by the Rev. Caldton, Dr. Joseph E. Walmore to Miss Ann Ashton, all of Pemburg.</p>
</div>
</div>
<div type="advert"><p>For sale, two barrels of prime coffee, just received. Apply to Capt. John H. Fairford, Main street.</p>
</div>
<div type="advert"><p>Lost, on the 9th inst., a bay mare. The finder will be rewarded by Judge Richard H. Kenby.</p>
</div>
<div type="advert"><p>For sale, two barrels of prime bacon, just received. Apply to Lieut. William B. Kenford, Chapel hill.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>The Agricultural Society on the 26th inst. agreed to the purchase of a burying ground. Mrs. Frances B. Caldton was brought before the Mayor on Saturday evening last, charged with an assault on Miss Elizabeth Bradford, and discharged. Much feeling was shown on both sides. Mr. William Ashwick was brought before the Mayor on Wednesday morning, charged with fast driving, and discharged. Thc Board of Trade on Wednesday evening last laid on the table a petition from Col. William R. Halby. The steamer Lucy, Capt. Stanton, arrived yesterday from Shelville with flour and coffee. The market for leather is rather better, with sales of six hogsheads at $50.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>At 2 o'clock on Thursday, Capt. William M. Garford, aged 66 years, was thrown from a wagon and much hurt.</p>
<p>Col. Joseph S. Radford, who died on Friday evening last, is said to have left ten thousand dollars to the Shelbridge street Church.</p>
<p>The Board of Trade yesterday laid on the table the purchase of a burying ground.</p>
<p>A letter from Radcroft county says that the river is rising, and that leather is not to be had.</p>
</div>
<div type="advert"><p>Strayed from Judge Elias Bradby, at the hospital, on the night of the 26th, a bay horse, lately bought at Langton Mills. I will give $three to whoever brings it to me at Port Radley. Hugh E. Caldcroft.</p>
</div>
<div type="advert"><p>Strayed from Capt. Richard C. Ashford, in this city, on Sunday morning, a bay horse, 35 years old. I will give $four to whoever brings it to me at Stanville. Mr. Reuben Caldworth.</p>
</div>
</body></text>
</TEI>
