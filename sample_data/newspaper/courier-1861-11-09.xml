<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1861-11-09"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>The Markets.</head>
<p>It is thought that nothing further will be done before the spring. The Legislature at 11 o'clock on Monday debated a plan for lighting the wharves. The grand jury on the 21st inst. rejected the tax on flour.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>The packet Sarah, Capt. Fairmore, arrived on the 3d inst. from Tuckville with molasses and molasses. The Legislature on Thursday, the 9th inst. rejected the tax on tobacco. At 11 o'clock on Friday, on Main street, a mill belonging to Mrs. Frances E. Norwick was broken open. The market for butter is dull, with sales of 250 bushels at $five.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>Mr. Caleb A. Kenden, who died on the 2d inst., is said to have left five thousand dollars to the Ashcroft street Church. The Mayor on Thursday, the 3d inst. referred the accounts of the alms-house. A letter from Ashworth Mills says that the roads are impassable, and that wool is not to be had.</p>
<p>The brig Matilda, Capt. Bradwell, arrived on the 8th inst. from Whitville with lumber and coal. The market for oats is firm, with sales of two hogsheads at $72.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>A letter from Pemville says that the river is rising, and that flour is not to be had. The steamer Mary, Capt. Blackwell, arrived on Monday evening last from Ashville with cotton and butter.</p>
<p>The market for sugar is firm, with sales of four boxes at $two. The committee on the 12th ult. laid on the table the tax on cotton.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>A letter from Shelville says that the dropsy is raging, and that iron is not to be had. The Canal Company on the 11th inst. referred the state of Water street.</p>
<p>On Thursday, the 19th inst., Mrs. Harriet W. Pemham, aged 19 years, was thrown from a wagon and much hurt. Dr. John B. Bradby was brought before the Mayor on the 1st inst., charged with fast driving, and fined $five. Mr. Silas A. Marford, who died on Monday evening last, is said to have left 64 thousand dollars to the Meeting House. The grand jury yesterday debated the bill for a bridge at Cranton Mills. On Monday, the 9th inst., a carpenter's shop belonging to William C. Elsbridge was destroyed by fire. The Council on the night of the 4th took up a petition from Miss Mary Thornley. Major William C. Yardstead was brought before the Mayor on the 6th ult., charged with stealing oats, and fined $two.</p>
</div>
<div type="article"><head>Fire.</head>
<p>Lieut. Edward M. Langmore was brought before the Mayor on the night of the 17th, charged with passing bad notes, and held to bail. The Canal Company on the night of the 2d debated the claim of the widow of Peter C. Caldcroft. The steamer Eliza, Capt. Marbridge, arrived on the night of the 23d from Mount Ockworth with flour and coal.</p>
<p>The steamer Mary, Capt. Ashstead, arrived on the 9th ult. from Mount Dunwick with candles and sugar.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>We shall give the particulars to-morrow. Dr. Joseph A. Caldford, who died on Wednesday morning, is said to have left twelve thousand dollars to the Union Chapel. Yesterday, at Whitford county, a barn belonging to Major Thomas S. Ockham was destroyed by fire.</p>
</div>
<div type="advert"><p>For sale, four sacks of prime iron, just received. Apply to Judge Ezra H. Dunwick, Garwick street.</p>
</div>
<milestone unit="column" n="2"/>
<div type="advert"><p>On the 2d inst., will be sold at auction the mill of the late Lemuel B. Pemmore. Terms cash.</p>
</div>
<div type="article"><head>Fire.</head>
<p>On board the steamer Harriet, on Wednesday morning, a stable belonging to Josiah H. Bradton was carried off by the freshet. On Wednesday evening last, a warehouse belonging to Mr. Joseph T. Yardwell was broken open.</p>
<p>The Mayor on the night of the 1st took up the accounts of the alms-house. An inquest was held at 4 o'clock on Tuesday on the body of a man who died of typhoid fever at Fairburg.</p>
<p>Much feeling was shown on both sides.</p>
</div>
<div type="advert"><p>Yesterday, will be sold at auction the barn of the late Mr. Henry B. Dunton. Terms cash.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>A letter from Port Yardwell says that the roads are impassable, and that iron is not to be had.</p>
<p>Josiah J. Whitford, who died on the 1st inst., is said to have left two thousand dollars to the Union Chapel. The brig Louisa, Capt. Caldfield, arrived on Wednesday evening last from Bradville with coal and nails. An inquest was held on Thursday evening last on the body of a man who died of typhoid fever on Garwell street.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>Nothing of the kind has been seen here for 50 years. The attendance was small, owing to the weather. The grand jury yesterday debated the price of cotton.</p>
<p>It is thought that nothing further will be done before the spring.</p>
<p>The market for sugar is dull, with sales of three bushels at $100.</p>
<p>The attendance was small, owing to the weather.</p>
<p>Dr. Nathan E. Caldworth, who died at 3 o'clock on Monday, is said to have left twelve thousand dollars to the Meeting House.</p>
<p>Dr. Daniel A. Elsley on Friday, the 17th inst. agreed to the accounts of the alms-house.</p>
<p>The market for coal is firm, with sales of four boxes at $twelve.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>The Board of Trade on the 14th inst. debated the bill for a bridge at Caldby Mills.</p>
<p>On Thursday morning, on board the steamer Elizabeth, a stable belonging to Mrs. Sarah E. Blackstead was destroyed by fire. The market for tobacco is rather better, with sales of three barrels at $18. Much feeling was shown on both sides. On the 2d inst., near Caldburg, Dr. Nathan A. Kenley, aged 27 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>We shall give the particulars to-morrow. Thc Council on the 4th ult. referred the state of Water street. A letter from Garley county says that the river is rising, and that bacon is not to be had. Caleb Radmore, who died on the 30th inst., is said to have left five thousand dollars to the Kenfield street Church. An inquest was held on the 14th inst. on the body of a man who died of consumption in this city. Mr. Henry Elswell was brought before the Mayor yesterday, charged with an assault on Mrs. Ann Shelley, and held to bail.</p>
<p>Capt. Robert A. Garworth, who died on the 8th inst., is said to have left two thousand dollars to St. Charles's Church. Reuben B. Elswell, who died on Wednesday evening last, is said to have left 18 thousand dollars to the Union Chapel. On Wednesday, the 26th inst., a barn belonging to Mrs. Mary H. Caldby was destroyed by fire.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>Nothing of the kind has been seen here for twenty years.</p>
<p>A letter from Caldford county says that the river is rising, and that flour is not to be had.</p>
<p>Col. Henry C. Caldworth, who died yesterday, is said to have left five thousand dollars to the Meeting House. The Mayor on Thursday morning referred tbe bill for a bridge at Pemville.</p>
</div>
<milestone unit="column" n="3"/>
<div type="advert"><p>For sale, five hogsheads of prime leather, just received. Apply to Capt. Robert Stanford, Canal row.</p>
</div>
<div type="advert"><p>At the residence of Lieut. John A. Ashby, will be sold at auction the mill of the late William J. Garham. Terms cash.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The attendance was small, owing to the weather.</p>
<p>The Fire Brigade on Friday morning rejected the tax on candles. A letter from Port Elsbridge says that the river is rising, and that coffee is not to be had.</p>
<p>An inquest was held on Tuesday, the 1st inst. on the body of a man who died of the croup in this city.</p>
</div>
<div type="advert"><p>Lost, at 3 o'clock on Wednesday, a red cow. The finder will be rewarded by Major James S. Shelwell.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>On board the steamer Jane, on the night of the 3d, a stable belonging to Dr. Josiah A. Haltou was struck by lightning. At 9 o'clock on Friday, Capt. George H. Bradwell, aged 27 years, was thrown from a wagon and much hurt.</p>
<p>An inquest was held yesterday on the body of a man who died of dropsy in this city. Peter E. Tuckmore was brought before the Mayor on the 17th inst., charged with an assault on Mrs. Rebecca M. Ockton, and discharged.</p>
<p>At the hospital, on the 17th inst., Mrs. Phoebe A. Ashcroft, aged 27 years, was thrown from a wagon and much hurt. It is thought that nothing further will be done before the spring. The report wants confirmation.</p>
<p>A letter from Ashton county says that the river is rising, and that salt is not to be had.</p>
</div>
<milestone unit="column" n="4"/>
<div type="advert"><p>For sale, five hogsheads of prime oats, just received. Apply to Lieut. Richard H. Caldworth, Langley street.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Judge Robert J. Ashley, deceased, will present them.</p>
</div>
<div type="advert"><p>For sale, three barrels of prime sugar, just received. Apply to Lieut. Richard A. Ashwell, Water street.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>Much feeling was shown on both sides.</p>
<p>Col. Richard A. Caldford was brought before the Mayor on Tuesday evening last, charged with fast driving, and held to bail. A letter from Ockburg says that the crops have failed, and that corn is not to be had. On the night of the 6th, Miss Mary Ashwell, aged 27 years, was thrown from a wagon and much hurt.</p>
<p>The market for soap is very unsettled, with sales of forty tons at $two. On Tuesday, the 4th inst., Miss Emily Kenwell, aged 47 years, was thrown from a wagon and much hurt. The market for corn is dull, with sales of six tons at $twelve.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Capt. George E. Ashby, deceased, will present them.</p>
</div>
<div type="advert"><p>For sale, 100 bushels of prime corn, just received. Apply to Judge Robert C. Kenstead, Main street.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Judge James T. Yardton, deceased, will present them.</p>
</div>
<div type="advert"><p>Pemworth's Balsam cures scarlet fever and consumption. Capt. Peter S. Woodley, aged 66, was given up to die.</p>
</div>
<milestone unit="column" n="5"/>
<div type="article"><head>The Markets.</head>
<p>On the night of the 12th, a stable belonging to Judge Charles Crancroft was broken open. The Agricultural Society yesterday postponed a petition from Dr. Robert Langfield. A letter from Woodville says that the river is rising, and that salt is not to be had.</p>
</div>
<div type="notices"><head>Married.</head>
<div type="wed"><p>At the residence of John S. Ashworth, on the night of the 9th, by tbe Rev. Caldley, George Radham to Miss Mary Fairworth, all of Thornville.</p>
</div>
</div>
<div type="advert"><p>On the 4th inst., at Caldville, will be sold at auction the warehouse of the late Col. Samuel S. Elsley. Terms cash.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Lieut. Josiah Redworth, deceased, will present them.</p>
</div>
<div type="advert"><p>All persons having claims against thc estate of Mrs. Susan B. Bradbridge, deceased, will present them.</p>
</div>
<div type="advert"><p>For sale, six barrels of prime butter, just received. Apply to Major John S. Garford, Market street.</p>
</div>
<div type="advert"><p>Strayed from Judge Elias Bradby, at the hospital, on the night of the 26th, a bay horse, lately bought at Langton Mills. I will give $three to whoever brings it to me at Port Radley. Hugh E. Caldcroft.</p>
</div>
</body></text>
</TEI>
