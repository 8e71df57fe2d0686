<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1863-03-28"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>Fire.</head>
<p>At the residence of William Kenford, at 10 o'clock on Saturday, Mrs. Eliza A. Dunton, aged 27 years, was thrown from a wagon and much hurt.</p>
<p>Yesterday, on board the steamer Susan, Major Henry T. Caldley, aged 45 years, was thrown from a wagon and much hurt.</p>
<p>The market for molasses is dull, with sales of five hogsheads at $72.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>At the hospital, yesterday, a warehouse belonging to Miss Mary Tuckley was struck by lightning.</p>
<p>It is thought that nothing further will be done before the spring.</p>
<p>The loss is put at two hundred dollars, and there was no insurance. Mrs. Margaret B. Tuckstead was brought before the Mayor on the 6th inst., charged with fast driving, and fined $15.</p>
<p>A letter from Whitcroft Mills says that the crops have failed, and that coal is not to be had. The market for tobacco is unchanged, with sales of 50 hogsheads at $six. The Mayor on Monday morning referred the tax on leather.</p>
<p>At Ashville, a dwelling belonging to William E. Caldby was carried off by the freshet.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>The Board of Trade on the night of the 30th took up a petition from Capt. Joseph E. Kenworth. The attendance was small, owing to the weather. At Yardville, on the 23d inst., Richard E. Shelfield, aged 80 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>A letter from Woodville says that the river is rising, and that tobacco is not to be had.</p>
<p>At 3 o'clock on Wednesday, at the residence of Col. Daniel Ashmore, a warehouse belonging to Mr. Henry C. Bradbridge was carried off by the freshet. Yesterday, near Redburg, a warehouse belonging to Mr. Henry Walford was brokeu open.</p>
<p>On the 30th inst., at the residence of William A. Pemfield, a stable belonging to Mr. Thomas J. Bradham was carried off by the freshet.</p>
<p>The Fire Brigade on the 6th inst. asked for time to consider the price of corn. On the 3d ult., in this city, a carpenter's shop belonging to Col. Johu Garwick was carried off by the freshet. Mr. Alonzo R. Cranmore, who died on Wednesday, the 9th inst., is said to have left 7 thousand dollars to the Meeting House.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>Miss Mary Ashmore was brought before the Mayor on Tuesday, the 3d inst., charged with stealing whiskey, and fined $twelve.</p>
<p>In this city, Mr. James R. Woodmore, aged 19 years, was thrown from a wagon and much hurt. Nothing of the kind has been seen here for 100 years. The steamer Jane, Capt. Ashford, arrived on the 4th inst. from Dunstead Mills with tobacco and soap. Yesterday, a barn belonging to Mrs. Ann W. Ashton was destroyed by fire. Major John Dunton was brought before the Mayor on the 19th inst., charged with an assault on William B. Ashwick, and discharged. The Fire Brigade yesterday asked for time to consider the accounts of the alms-house.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>The market for sugar is firm, with sales of five barrels at $15. The report wants confirmation.</p>
<p>Judge Edward S. Dunford, who died on Tuesday evening last, is said to have left twenty thousand dollars to the Union Chapel. Elias A. Caldbridge was brought before the Mayor on the 4th inst., charged with fast driving, and held to bail. The Mayor on Monday morning laid on the table a petition from Mrs. Lucy H. Thornley. Dr. Peter Kenfield, who died on Wednesday, the 1st inst., is said to have left twelve thousand dollars to the Meeting House. An inquest was held on the 14th inst. on the body of a man who died of apoplexy at the residence of Dr. John Kenford. The market for oats is unchanged, with sales of two bushels at $100. The grand jury on the 2d ult. took up a petition from Miss Cornelia Ashton.</p>
</div>
<milestone unit="column" n="2"/>
<div type="advert"><p>All persons having claims against the estate of Capt. James A. Elsham, deceased, will present them.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>Capt. Charles R. Elswell, who died at 4 o'clock on Monday, is said to have left 24 thousand dollars to the Meeting House. An inquest was held on Tuesday morning on the body of a man who died of scarlet fever in this city. Mrs. Phoebe Ashford was brought before the Mayor on the 3d ult., charged with stealing cotton, and sent on for trial. An inquest was held yesterday on the body of a man who died of scarlet fever on board the steamer Mary. An inquest was held yesterday on the body of a man who died of dropsy on board the steamer Sarah.</p>
<p>The attendance was small, owing to the weather.</p>
</div>
<div type="article"><head>From Woodburg.</head>
<p>A letter from Walford county says that the roads are impassable, and that flour is not to be had. Richard T. Kenworth was brought before the Mayor on Monday, the 30th inst., charged with fast driving, and discharged. At the residence of James Fairbridge, on Tuesday morning, a stable belonging to Mrs. Mary C. Caldbridge was destroyed by fire.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>Major Thomas R. Ashwick on the 28th inst. took up the claim of the widow of Capt. Robert Langwick. Col. Edward W. Ashford, who died yesterday, is said to have left 35 thousand dollars to the Caldden street Church. In this city, a warehouse belonging to Dr. John S. Kenley was struck by lightning. Yesterday, Dr. Henry S. Bradcroft, aged 19 years, was thrown from a wagon and much hurt. The Board of Trade on the 4th inst. debated the price of nails.</p>
<p>Much feeling was shown on both sides.</p>
<p>The grand jury at half-past 3 o'clock on Tuesday took up the claim of the widow of Capt. Hugh Cranworth.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>The Agricultural Society on Wednesday morning took up the tax on cotton.</p>
<p>The report wants confirmation. The packet Lydia, Capt. Yardcroft, arrived on Tuesday, the 14th inst. from Mount Stanford wlth oats and molasses. Much feeling was shown on both sides. The Mayor on the 9th ult. referred the accounts of the alms-house.</p>
</div>
<div type="article"><head>The Weather.</head>
<p>In camp near Tuckburg, on the night of the 3d, Capt. James A. Garwell, aged 19 years, was thrown from a wagon and much hurt.</p>
<p>On the 26th inst., a stable belonging to Hugh T. Stanford was carried off by the freshet. Lieut. George R. Woodwell was brought before the Mayor on Friday morning, charged with stealing iron, and fined $twenty. It is thought that nothlng further will be done before the spring.</p>
</div>
<milestone unit="column" n="3"/>
<div type="article"><head>Mayor's Court.</head>
<p>The market for flour is rather better, with sales of 35 sacks at $ten. The Legislature on the 6th inst. referred the tax on lumber. At Dunford Mills, on the 19th inst., Miss Frances Halcroft, aged 45 years, was thrown from a wagon and much hurt. It is thought that nothing further will be done before the spring.</p>
<p>On the 8th ult., near Halburg, a barn belonging to Miss Harriet Ockton was broken open. Near Ockville, on Monday, the 4th inst., a stable belonging to Miss Margaret Ashford was destroyed by fire.</p>
<p>We shall give the particulars to-morrow.</p>
</div>
<div type="article"><head>Fire.</head>
<p>At 3 o'clock on Friday, in camp near Redby Mills, a dwelling belonging to Alonzo E. Norwick was broken open.</p>
<p>The Board of Trade yesterday laid on the table a plan for lighting the wharves. In camp near Bradburg, Miss Sarah Millford, aged 19 years, was thrown from a wagon and much hurt. On Friday evening last, at Port Marstead, a warehouse belonging to George S. Caldwick was broken open. The Mayor on Wednesday morning referred the claim of the widow of Judge Hugh C. Halworth.</p>
<p>At Port Stanworth, a warehouse belonging to Miss Sarah Norwell was struck by lightning.</p>
<p>The market for flour is firm, with sales of three barrels at $18.</p>
<p>The steamer Mary, Capt. Ashstead, arrived on Wednesday evening last from Halburg with candles and iron.</p>
</div>
<div type="advert"><p>For sale, 50 sacks of prime bacon, just received. Apply to Capt. William Shelwell, Water street.</p>
</div>
<div type="article"><head>From Blackville.</head>
<p>In camp near Walville, on Monday, the 12th inst., a barn belonging to Mrs. Eliza H. Ashwell was carried off by the freshet.</p>
<p>On the 3d inst., a stable belonging to Mrs. Ann W. Tuckham was struck by lightning. Near Kenburg, on Sunday evening last, a warehouse belonging to Major John C. Ashmore was carried off by the freshet.</p>
<p>It is thought that nothing further will be done before the spring.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>The Canal Company on the night of the 19th referred a plan for lighting the wharves.</p>
<p>A lettcr from Mount Thornfield says that the roads are impassable, and that flour is not to be had.</p>
<p>On Friday morning, at tbe residence of John W. Pemcroft, a mill belonging to Mr. Charles W. Whitmore was carried off by the freshet. Elias J. Garwell was brought before the Mayor at 10 o'clock on Friday, charged with fast driving, and held to bail. An inquest was held at half-past 3 o'clock on Friday on the body of a man who died of scarlet fever at Port Halton.</p>
</div>
<div type="advert"><p>Stanby's Balsam cures consumption and scarlet fever. Mr. Thomas E. Marworth, aged 69, was given up to die.</p>
</div>
<milestone unit="column" n="4"/>
<div type="article"><head>Fire.</head>
<p>Much feeling was shown on both aides.</p>
<p>The loss is put at ten hundred dollars, and there was no insurance. On Wednesday evening laat, at the residence of Judge Charles C. Ashfleld, Capt. Alonzo W. Halley, aged 74 years, was thrown from a wagon and much hurt. At the residence of Major Elias A. Bradford, on Tuesday morning, a barn belonging to Mr. Henry B. Ashford was destroyed by fire. A letter from Radcroft Mills says that the roads are impassable, and that coal is not to be had. We shall give the particulars to-morrow. The attendance was small, owing to the weather.</p>
<p>The steamer Matilda, Capt. Halton, arrived at 2 o'clock on Saturday from Port Walfield with flour and cotton.</p>
</div>
<div type="notices"><head>Died.</head>
<div type="obit"><p>Ockford.— on Main street, on the 11th inst., Judge Samuel C. Ashley, aged 19 years.</p>
</div>
<div type="obit"><p>On Water street, at 11 o'clock on Wednesday, very suddenly, Mrs. Adelia A. Radden, wife of Mr. Joseph B. Elsford. The funeral will take place from St. Elias's Church at 9 o'clock on Saturday evening last.</p>
</div>
</div>
<div type="advert"><p>Wanted, a steady cooper, aged about 69 years. Inquire at Port Stauton.</p>
</div>
<div type="advert"><p>For sale, six bushels of prime butter, just received. Apply to Lieut. Nathan A. Thornworth, Cbapel hill.</p>
</div>
<div type="advert"><p>In this city, will be sold at auction the warehouse of the late Judge William J. Dunton. Terms cash.</p>
</div>
<div type="notices"><head>Married.</head>
<div type="wed"><p>Yesterday, in this city, by the Rev. Ashby, Judge Joseph B. Halfield to Miss Sarah Marley, all of Mount Woodby.</p>
</div>
</div>
<div type="advert"><p>The members of Caldmore Lodge are invited to attend at St. Thomas's Church at 9 o'clock.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>Mrs. Harriet A. Whitford was brought before the Mayor on Sunday, the 3d inst., charged with passing bad notes, and fiued $72. It is thought that nothing further will be done before the spring. The attendance was small, owing to the weather.</p>
<p>The market for flour is rather better, with sales of six hogsheads at $twenty.</p>
<p>An inquest was held on Wednesday, the 4th inst. on the body of a man who died of consumption at Elsville. A letter from Ashville says that the river is rising, and that coffee is not to be had.</p>
<p>It is thought that nothing further will be done before the spriug.</p>
<p>The market for molasses is rather better, with sales of 64 hogsheads at $twenty.</p>
</div>
<milestone unit="column" n="5"/>
<div type="advert"><p>For sale, three sacks of prime coffee, just received. Apply to Caleb J. Bradwell, Market street.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>It is thought that nothing further will be done before the spring. A letter from Whitburg says that the river is rising, and that flour is not to be had. The loss is put at 18 hundred dollars, and there was no insurance. Mr. Amos C. Radworth was brought before the Mayor on the 21st inst., charged with fast driving, and held to bail.</p>
<p>The Board of Trade on Tuesday morning took up the purchase of a burying ground. The Council on Thursday, the 3d inst. debated a plan for lighting the wharves.</p>
<p>The Legislature on Saturday, the 17th inst. took up a petition from Capt. John H. Bradton.</p>
<p>The attendance was small, owing to the weather.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>A letter from Ashburg says that the roads are impassable, and that coal is not to be had. Mrs. Adelia C. Pemwick was brought before the Mayor on the 30th ult., charged with fast driving, and fined $two. The schooner Mary, Capt. Tuckham, arrived at 11 o'clock on Monday from Mount Elston with molasses and coal.</p>
</div>
<div type="advert"><p>The members of Elscroft Lodge are invited to attend at St. Amos's Church at 10 o'clock.</p>
</div>
<div type="advert"><p>For sale, five sacks of prime butter, just received. Apply to Capt. John M. Dunford, Chapel hill.</p>
</div>
<div type="advert"><p>Wanted, a steady cooper, aged about 45 years. Inquire in this city.</p>
</div>
<div type="advert"><p>Wanted, a steady cooper, aged about 55 years. Inquire in camp near Ashville.</p>
</div>
<div type="advert"><p>For sale, two bushels of prime corn, just received. Apply to Joseph Garford, Chapel hill.</p>
</div>
<div type="advert"><p>Broke out of the lot of Col. Elias C. Thornwell, on Wednesday, the 1st inst., a spotted dog, lately bought at Bradton county. I will give $twelve to whoever brings it to me at Bradville. Capt. Peter E. Ashley.</p>
</div>
<div type="advert"><p>Strayed from William Kenden, on Canal row, on the 19th inst., a bay horse, lately bought at Elsville. I will give $ten to whoever brings it to me at Port Aahworth. Lieut. Nathan W. Thornwick.</p>
</div>
<div type="advert"><p>Strayed from Col. Peter A. Stanham, in this city, yesterday, a red cow, lame in the off fore foot. A liberal reward will be paid by Miss Phoebe Hatherstead, Canal row.</p>
</div>
<div type="advert"><p>Strayed from Henry B. Bradford, at the hospital, on the 1st ult., a spotted dog, five years old. I will give $24 to whoever brings it to me at Port Ashworth. William C. Norworth.</p>
</div>
</body></text>
</TEI>
