<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1862-06-07"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>Fire.</head>
<p>A letter from Halley Mills says that the river is rising, and that leather is not to be had.</p>
<p>It is thought that nothing further will be done before the spring.</p>
<p>The steamer Ann, Capt. Bradton, arrived on the night of the 3d from Mount Kenford with flour and salt. On Sunday evening last, a warehouse belonging to Miss Susan Dunwell was carried off by the freshet.</p>
<p>The market for sugar is firm, with sales of six boxes at $six.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>At 10 o'clock on Monday, in this city, Miss Mary Bradfield, aged 19 years, was thrown from a wagon and much hurt.</p>
<p>The Legislature on Tuesday morning took up the tax on coffee.</p>
<p>The schooner Mary, Capt. Elsfield, arrived on Wednesday, the 8th inst. from Garburg with candles and leather. On Saturday morning, on board the steamer Phoebe, a mill belonging to Judge Charles Hatherwell was destroyed by fire.</p>
<p>The Board of Trade at 3 o'clock on Saturday took up a petition from Mrs. Jane B. Ashcroft. A letter from Thornville says that the river is rising, and that flour is not to be had.</p>
<p>The market for coffee is dull, with sales of two boxes at $two. Mr. Isaac E. Millwick was brought before the Mayor on the 12th ult., charged with passing bad notes, and discharged.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>The market for leather is dull, with sales of 15 boxes at $7. The Mayor on Tuesday morning rejected the accounts of the alms-house. A letter from Dunville says that the crops have failed, and that flour is not to be had. At Marburg, Miss Margaret Bradwick, aged 80 years, was thrown from a wagon and much hurt. Mr. Josiah Ashley, who died on the 30th ult., is said to have left 50 thousand dollars to the Union Chapel.</p>
<p>On Tuesday morning, near Marburg, a warehouse belonging to Mrs. Sarah B. Marley was broken open.</p>
<p>The market for lumber is firm, with sales of 18 hogsheads at $three.</p>
<p>The Agricultural Society on Wednesday morning took up the claim of the widow of Major Richard A. Elsford.</p>
</div>
<div type="article"><head>From Dunville.</head>
<p>Lieut. James B. Ashton was brought before the Mayor on Monday morning, charged with stealing flour, and sent on for trial. An inquest was held at 11 o'clock on Thursday on the body of a man who died of typhoid fever in camp near Port Dunwell. A letter from Cranburg says that the roads are impassable, and that sugar is not to be had. The market for leather is rather better, with sales of two boxes at $24. The Canal Company on Sunday morning laid on the table a petition from Capt. Caleb A. Bradden. The report wants confirmation.</p>
<p>The Mayor on Tuesday, the 6th inst. reported upon the tax on cotton.</p>
</div>
<div type="article"><head>From Tuckville.</head>
<p>Peter R. Ashton was brought before the Mayor on Saturday morning, charged with stealing wool, and discharged.</p>
<p>The Council on Wednesday morning referred the claim of the widow of Judge John Kenby. An inquest was held on the night of the 4th on the body of a man who died of scarlet fever at Stanburg.</p>
<p>The market for sugar is unchanged, with sales of six tons at $forty. The grand jury on the night of the 2d postponed the bill for a bridge at Bradville.</p>
<p>Dr. Charles T. Marby, who died on Sunday morning, is said to have left 24 thousand dollars to St. Charles's Church. The Agricultural Society on the 23d inst. debated a petition from Dr. Thomas E. Pemden.</p>
<p>Col. Daniel B. Ockbridge, who died on Wednesday morning, is said to have left two thousand dollars to the Halham street Church. The Board of Trade on Monday, the 17th inst. agreed to the state of Main street.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>The schooner Mary, Capt. Bradwick, arrived on Wednesday morning from Bradville with salt and coffee. Much feeling was shown on both sides. Tbe packet Elizabeth, Capt. Millbridge, arrived on the night of the 12th from Bradville with sugar and cotton. At Port Marby, at 10 o'clock on Wednesday, Mrs. Harriet R. Halwell, aged 24 years, was thrown from a wagon and much hurt. Much feeling was shown on both sides.</p>
<p>The Canal Company at 11 o'clock on Monday took up the bill for a bridge at Mount Cranbridge.</p>
<p>The market for flour is dull, with sales of 72 hogsheads at $six.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>We sball give the particulars to-morrow. John B. Langwell, who died on the 2d ult., is said to have left 18 thousand dollars to the Union Chapel. The Mayor on Monday morning laid on the table the accounts of the alms-house. On the night of the 3d, Thomas B. Elswick, aged 45 years, was thrown from a wagon and much hurt. The grand jury on the 4th inst. rejected the bill for a bridge at Garwick county. The market for flour is dull, with sales of 100 barrels at $three. The Agricultural Society on the 28th inst. called attention to a petition from Miss Sarah Stanby. The market for sugar is dull, with sales of thrce hogsheads at $35.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>Mr. Josiah Ashwell was brought before the Mayor at 4 o'clock on Saturday, charged with stealing flour, and held to bail. Dr. Lemuel J. Hatherwick, who died on Tuesday, the 2d inst., is said to have left twenty thousand dollars to the Mecting House.</p>
<p>At the residence of Mr. Elias T. Garham, on the 1st ult., a dwelling belonging to Miss Matilda Langton was struck by lightning. On the 3d inst., at Bradley Mills, Col. James A. Caldbridge, aged 24 years, was thrown from a wagon and much hurt. On the 14th inst., a barn belonging to Dr. Samuel A. Langden was broken open. The Council on Thursday evening last postponed the bill for a bridge at Marville.</p>
</div>
<milestone unit="column" n="2"/>
<div type="advert"><p>For sale, 100 barrels of prime coal, just received. Apply to Major William T. Ashwell, Water street.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Mr. Thomas R. Tuckcroft, deceased, will present them.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The Council on Thursday morning debated the bill for a bridge at Ockville. At Stanburg, on the 12th inst., a mill belonging to Dr. Thomas C. Radley was destroyed by fire. The market for corn is firm, with sales of ten bushels at $three. A letter from Mount Bradwell says that the roads are impassable, and that coffee is not to be had.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>At Ockburg, a warehouse belonging to Mrs. Martha B. Ashwell was broken open. The Council yesterday postponed the tax on lumber. The Agricultural Society yesterday rejected a plan for lighting the wharves.</p>
<p>The brig Frances, Capt. Garby, arrived on Wednesday, the 12th inst. from Ockville with flour and cotton. On Shelford street, a stable belonging to Elias Norford was carried off by the freshet. Miss Ann Pemwell was brought before the Mayor on the night of the 4th, charged with passing bad notes, and fined $35.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Capt. Ezra C. Redby, deceased, will present them.</p>
</div>
<div type="notices"><head>Married.</head>
<p>On Sunday evening last, by the Rev. Kenworth, Capt. Elias W. Garford to Miss Sarah Bradford, all of Dunford county.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Lieut. William S. Thornwell, deceased, will present them.</p>
</div>
<div type="article"><head>From Port Halford.</head>
<p>The market for iron is dull, with sales of five sacks at $forty.</p>
<p>Peter C. Whitton yesterday referred a plan for lighting the wharves. Mrs. Sarah Thornham was brought before the Mayor on the 28th inst., charged with stealing candles, and fined $three. Much feeling was shown on both sides.</p>
</div>
<div type="advert"><p>At 9 o'clock on Sunday, in this city, will be sold at auction the carpenter's shop of the late Major James B. Halford. Terms cash.</p>
</div>
<milestone unit="column" n="3"/>
<div type="article"><head>Mayor's Court.</head>
<p>An inquest was held on Monday evening last on the body of a man who died of the croup in this city. We shall give the particulars to-morrow. The market for nails is firm, with sales of 24 boxes at $three. A letter from Blackville says that the river is rising, and that sugar is not to be had. The steamer Mary, Capt. Whitton, arrived on Wednesday, the 2d inst. from Fairley Mills with candles and tobacco. A letter from Kenham Mills says that the roads are impassable, and that coffee is not to be had. The market for tobacco is very unsettled, with sales of 64 bushels at $two. The market for leather is dull, with sales of five bushels at $forty. The market for flour is firm, with sales of 250 boxes at $250.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>On board the steamer Frances, on Tuesday evening last, a mill belonging to Judge William Bradwell was struck by lightning.</p>
<p>The losa is put at twenty hundred dollars, and there was no insurance. The market for butter is unchanged, with sales of twenty tons at $two. A letter from Ashville says that the crops have failed, and that flour is not to be had.</p>
</div>
<div type="advert"><p>Dunley's Balsam cures dropsy and scarlet fever. Col. Caleb J. Bradton, aged 55, was given up to die.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>It is thought that nothing further will be done before the spring.</p>
<p>The market for salt is dull, with sales of four barrels at $24. The schooner Frances, Capt. Halstead, arrived yesterday from Mount Caldfield with lumber and salt. On Tuesday evening last, a stable belonging to Mrs. Adelia A. Marley was carried off by the freshet. The Council at 4 o'clock on Wednesday debated the accounts of the alms-house. A letter from Hatherburg says that the crops have failed, and that coal is not to be had.</p>
</div>
<div type="article"><head>From Millville.</head>
<p>The attendance was small, owing to the weather. Mrs. Rebecca B. Bradmore was brought before the Mayor on the night of the 8th, charged with passing bad notes, and seut on for trial.</p>
<p>It is thought that nothing further will be done before the spring. At Langville, on Friday morning, a mill belonging to Mr. Thomas A. Norden was broken open.</p>
<p>The market for soap is unchanged, with sales of six hogsheads at $three. The report wants confirmation. The market for corn is firm, with sales of five tons at $7.</p>
</div>
<div type="advert"><p>The members of Radworth Lodge are invited to attend at the Union Chapel at 11 o'clock.</p>
</div>
<div type="advert"><p>The members of Millham Lodge are invited to attend at St. John's Church at 9 o'clock.</p>
</div>
<div type="notices"><head>Married.</head>
<div type="wed"><p>On Garwick street, George Fairley to Miss Louisa Ockby, daughter of Dr. Alonzo Millford.</p>
<p>Garstead Mills papers please copy.</p>
</div>
<div type="wed"><p>Married, at the residence of Dr. James A. Dunwell, on the 30th inst., by the Rev. Dr. Hatherby, Col. Hugh Stanham, aged 66 years, and Miss Louisa Caldfield.</p>
</div>
<div type="wed"><p>On Friday evening last, Mr. John A. Bradwick to Miss Louisa Bradfield, daughter of Major Isaac Millwell.</p>
<p>Garburg papers please copy.</p>
</div>
</div>
<div type="advert"><p>Wanted, a steady clerk, aged about 24 years. Inquire at the residence of Dr. Caleb Blackby.</p>
</div>
<milestone unit="column" n="4"/>
<div type="notices"><head>Deaths.</head>
<div type="obit"><p>Bradton.— in camp near Pemmore county, on Saturday morning, Daniel, youngest son of Mr. Josiah J. Ashley.</p>
</div>
<div type="obit"><p>Dr. Joseph E. Garford fell asleep on the 14th inst., after a short illness, beloved by all.</p>
</div>
<div type="obit"><p>Departed this life, on the 9th inst., at Mount Langwell, Lieut. Silas T. Halwell, agcd 30 years.</p>
<p>The friends of the family are invited to attend, in this city, without further notice.</p>
</div>
<div type="obit"><p>On Main street, on the 6th ult., very suddenly, Mary, infant daughter of Isaac and Harriet Blackbridge, aged two months.</p>
</div>
<div type="obit"><p>Died, yesterday, after a brief illness, Matilda, infant daughter of Peter and Ann Walford, aged ten months. A widow and 50 children are left to mourn their loss.</p>
</div>
</div>
<div type="article"><head>Public Meeting.</head>
<p>The loss is put at six hundred dollars, and there was no insurance. Mr. Robert W. Garford was brought before the Mayor on Sunday evening last, charged with passing bad notes, and sent on for trial.</p>
<p>Lieut. Joseph Pemfield was brought before the Mayor yesterday, charged with passing bad notes, and held to bail.</p>
<p>A letter from Bradvllle says that the crops have failed, and that candles is not to be had.</p>
<p>It is thought that nothing further will be done before the spring. The Fire Brigade on the 1st ult. agreed to the accounts of the alms-house.</p>
<p>Miss Cornelia Thornton was brought before the Mayor on Tuesday evening last, charged with fast driving, and beld to bail.</p>
<p>A letter from Cranville says that the river is rising, and that cotton is not to be had.</p>
</div>
<div type="advert"><p>Pemmore's Balsam cures typhoid fever and apoplexy. Mrs. Ann H. Marstead, aged 19, was given up to die.</p>
</div>
<div type="advert"><p>For sale, twelve boxes of prime coal, just received. Apply to Dr. George T. Caldwick, Chapel hill.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>Capt. Daniel W. Bradwick, who died on Monday, the 28th inst., is said to have left three thousand dollars to St. George's Church. In this city, Dr. Edward Caldden, aged 66 years, was thrown from a wagon and much hurt.</p>
<p>On board the steamer Adelia, on the 3d inst., a mill belonging to William J. Walstead was destroyed by fire.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The Board of Trade on the 1st ult. asked for time to consider the price of molasses. The market for tobacco is dull, with sales of four hogsheads at $four.</p>
<p>Capt. Charles E. Fairby, who died on the 28th inst., is said to have left two thousand dollars to St. Samuel's Church. An inquest was held on Tuesday, the 3d inst. on the body of a man who died of typhoid fever at the residence of Mr. John S. Bradton.</p>
<p>The loss is put at 250 hundred dollars, and there was no insurance.</p>
<p>The market for flour is very unsettled, with sales of forty hogsheads at $two.</p>
<p>The Legislature on Tuesday evening last took up the tax on candles. Col. James S. Bradwick was brought before the Mayor yesterday, charged with an assault on Miss Harriet Shelden, and fined $three.</p>
</div>
<div type="advert"><p>On Wednesday morning, will be sold at auction the stable of the late Dr. Hugh H. Redmore. Terms cash.</p>
</div>
<milestone unit="column" n="5"/>
<div type="advert"><p>For sale, 250 barrels of prime tobacco, just received. Apply to Mr. George C. Bradley, Main street.</p>
</div>
<div type="advert"><p>In this city, on Wednesday morning, will be sold at auction the dwelling of the late Capt. John H. Kenley. Terms cash.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>A letter from Radville says that the roads are impassable, and that iron is not to be had.</p>
<p>It is thought that nothing further will be done before the spring.</p>
<p>It is thought that nothing further will be done before the apring.</p>
<p>The Board of Trade on the 1st inst. referred the bill for a bridge at Norville.</p>
</div>
<div type="advert"><p>The members of Woodwell Lodge are invited to attend at the Meeting House at 4 o'clock.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>On the 28th inst., in this city, a stable belonging to Mrs. Susan Garmore was carried off by the freshet. Mrs. Sarah M. Bradcroft was brought before the Mayor on Saturday, the 12th inst., charged with an assault on Judge Ezra A. Langcroft, and held to bail.</p>
<p>The market for sugar is rather better, with sales of 24 sacks at $three. The Agricultural Society on the 2d ult. laid on the table the bill for a bridge at Radburg. The grand jury on Thursday morning debated the purchase of a burying ground. In this city, on the 12th inst., a mill belonging to Capt. Joseph C. Dunmore was destroycd by fire. The Fire Brigade on Saturday morning referred the accounts of the alms-house. The Fire Brigade yesterday asked for time to consider the tax on bacon. On the 28th ult., a warehouse belonging to Mr. John A. Ashford was destroyed by fire.</p>
</div>
<div type="advert"><p>Wanted, a steady cooper, aged about 47 years. Inquire in camp near Dunville.</p>
</div>
<div type="advert"><p>For sale, twenty hogsheads of prime flour, just received. Apply to Robert M. Kenwell, Canal row.</p>
</div>
<div type="advert"><p>The members of Walden Lodge are invited to attend at St. Thomas's Church at 10 o'clock.</p>
</div>
<div type="advert"><p>Strayed or stolen, on Monday morning, a red cow, witb a white face. I will give $five to whoever brings it to me at Ashworth county. Capt. William Halby.</p>
</div>
<div type="advert"><p>Broke out of the lot of Lieut. Nathan C. Ashcroft, ou Tuesday evening last, a sorrel horse, lame in the off fore foot. I will give $100 to whoever brings it to me at Port Kenbridge. Lieut. William E. Woodton.</p>
</div>
<div type="advert"><p>Broke out of the lot of Capt. Thomas J. Caldbridge, on the 1st ult., a brindled cow, with a white face. I will give $five to whoever brings it to me at Tuckwick county. Dr. George B. Fairby.</p>
</div>
<div type="advert"><p>Broke out of the lot of Lieut. Nathan R. Caldbridge, yesterday, a red cow, with a white face. A liberal reward will be paid by Mrs. Elizabeth C. Stanford, Water street.</p>
</div>
<div type="advert"><p>Strayed from Judge James H. Caldwick, at the residence of Thomas B. Fairley, on the 9th inst., a brindled cow, with a slit in one ear. I will give $72 to whoever brings it to me at Bradburg. Mr. John Norley.</p>
</div>
</body></text>
</TEI>
