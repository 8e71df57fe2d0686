<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1862-05-24"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="advert"><p>For sale, two boxes of prime bacon, just received. Apply to Capt. George A. Garby, Canal row.</p>
</div>
<div type="advert"><p>For sale, five barrels of prime corn, just received. Apply to Mr. William A. Duncroft, Water street.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>The Agricultural Society yesterday reported upon a petition from Mrs. Jane B. Cranwell.</p>
<p>A letter from Woodton county says that the river is rising, and that coal is not to be had. A letter from Langville says that the roads are impassable, and that salt is not to be had.</p>
<p>The attendance was small, owing to the weather.</p>
</div>
<div type="notices"><head>Deaths.</head>
<div type="obit"><p>Died, on Friday morning, at the residence of Dr. Thomas Stanbridge, of wounds received at Woodville, Lieut. Isaac E. Bradford, aged 38 years. A widow and four children are left to mourn their loas.</p>
</div>
<div type="obit"><p>In this city, on the 9th inst., after a long and painful illness, Mr. Isaac Walby, a native of Caldville. The friends of the family are invited to attend, on Main street, without further notice.</p>
</div>
<div type="obit"><p>Near Marford Mills, on the 26th inst., of wounds received at Fairville, Mrs. Ann C. Halworth, in the 24th year of her age.</p>
</div>
</div>
<div type="article"><head>Sad Accident.</head>
<p>Much feeling was shown on both sides. We shall give the particulars to-morrow.</p>
<p>We shall give the particulars to-morrow. It is thought that nothing further will be done before the spring.</p>
<p>The Legislature on Monday morning agreed to the bill for a bridge at Port Hathermore. The committee on the 6th inst. agreed to the accounts of the alms-house.</p>
<p>Major Henry Millwick, who died yesterday, is said to have left twelve thousand dollars to the Union Chapel. An inquest was held on Sunday, the 11th inst. on the body of a man who died of pneumonia in this city.</p>
<p>The market for oats is rather better, with sales of 100 boxes at $twenty.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>A letter from Port Standen says that the crops have failed, and that coal is not to be had. Mrs. Jane B. Dunwell was brought before the Mayor on Monday, the 17th inst., charged with an assault on Mrs. Jane T. Dunford, and discharged.</p>
<p>On Tuesday, the 21st inst., a stable belonging to Mrs. Martha A. Redbridge was broken open.</p>
<p>On Tuesday, the 28th inst., in this city, a stable belonging to Miss Louisa Bradstead was destroyed by fire. The market for sugar is firm, with sales of 7 barrels at $35. At 4 o'clock on Tuesday, Capt. Lemuel A. Halworth, aged 19 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="article"><head>From Port Hathercroft.</head>
<p>The Mayor on the 1st inst. laid on the table the purchase of a burying ground. Samuel A. Ashley was brought before the Mayor on Tuesday evening last, charged with stealing nails, and discharged. Mrs. Louisa Kenwick was brought before the Mayor on Friday evening last, charged with stealing aalt, and sent on for trial.</p>
<p>The attendance was small, owing to the weather. The Council on Thursday morning debated the tax on flour. The market for flour is dull, with sales of 18 hogsheads at $five.</p>
<p>Lieut. Edward B. Woodby, who died on the 14th inst., is said to have left 15 thousand dollars to the Union Chapel. The Fire Brigade on Sunday evening last reported upon the accounts of the alms-house.</p>
</div>
<div type="article"><head>The Weather.</head>
<p>The packet Eliza, Capt. Langford, arrived on Tuesday, the 26th inst. from Elsworth Mills with salt and coffee. An inquest was held on the 8th inst. on the body of a man who died of pneumonia at the hospital.</p>
<p>The Council on Friday, the 1st inst. asked for time to consider a plan for lighting the wharves. The ateamer Lucy, Capt. Ashford, arrived on Friday, the 6th inst. from Mount Caldcroft with coal and iron.</p>
<p>The committee yesterday agreed to the state of Water street. The Legislature at 3 o'clock on Wednesday laid on the table the bill for a bridge at Mount Ashby.</p>
<p>The Council on Wednesday, the 3d inst. debated the accounts of the alms-house.</p>
</div>
<milestone unit="column" n="2"/>
<div type="article"><head>From Garville.</head>
<p>The market for salt is rather better, with sales of 15 boxes at $18.</p>
<p>An inquest was held on Monday, the 17th inst. on the body of a man who died of consumption at the residence of Judge John M. Fairwell. The committee on Monday, the 1st inst. referred the bill for a bridge at Port Langwell. In this city, on Sunday morning, Judge Silas J. Thornford, aged 30 years, was thrown from a wagon and much hurt.</p>
<p>Nothing of the kind has been seen here for 15 years. Lieut. Josiah Woodstead on the 2d ult. took up the claim of the widow of Dr. William W. Walfield.</p>
<p>Miss Frances Marwell was brought before the Mayor yesterday, charged wlth passing bad notes, and fined $six.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>Mrs. Elizabeth B. Caldby was brought before the Mayor at 4 o'clock on Sunday, charged with fast driving, and fined $twelve.</p>
<p>The steamer Cornelia, Capt. Blackbridge, arrived yesterday from Norwell county with coffee and sugar. An inquest was held on Monday, the 2d inst. on the body of a mau who died of the croup near Port Ashton.</p>
<p>At the residence of Mr. Hugh A. Ashbridge, a barn belonging to Mrs. Margaret M. Ashwick was destroyed by fire.</p>
<p>It is thought that nothing further will be done before the spring. The market for bacon is dull, with sales of 7 sacks at $five. At Thornville, at 11 o'clock on Wednesday, a stable belonging to Mrs. Mary S. Stanfield was struck by lightning.</p>
<p>The Agricultural Society at 4 o'clock on Friday laid on the table the bill for a bridge at Shelburg.</p>
<p>The market for bacon is rather better, with sales of three boxes at $six.</p>
</div>
<div type="notices"><head>Married.</head>
<div type="wed"><p>On the night of the 30th, by the Rev. Ashby, Mr. William E. Ashworth to Miss Mary Bradwick, all of Tuckville.</p>
</div>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>The Canal Company on the 1st ult. laid on the table a plan for lighting the wharves. The Council on the night of the 21st took up the claim of the widow of Col. Isaac Caldwell.</p>
<p>On the 2d ult., on board the steamer Elizabeth, a warehouse belongiug to Capt. Henry W. Walford was struck by lightning. A letter from Halley Mills says that the crops have failed, and that coal is not to be had.</p>
<p>The Fire Brigade on the 2d ult. reported upon a plan for lighting the wharves. The attendance was small, owing to the weather.</p>
<p>The market for candles is rather better, with sales of three tons at $six.</p>
</div>
<div type="advert"><p>Wanted, a steady blacksmith, aged about 47 years. Inquire near Elsville.</p>
</div>
<div type="article"><head>From Port Walford.</head>
<p>A letter from Ashton Mills says that the crops have failed, and that butter is not to be had. Miss Frances Dunworth was brought before the Mayor at half-past 3 o'clock on Wednesday, charged with fast driving, and discharged. The brig Ann, Capt. Kenstead, arrived on Wednesday morning from Hatherville with wool and molasses. Richard A. Ashford, who died on the 17th inst., is said to have left twenty thousand dollars to the Meeting House.</p>
<p>Lieut. James C. Ashworth on the 14th inst. laid on the table the accounts of the alms-house.</p>
</div>
<milestone unit="column" n="3"/>
<div type="article"><head>By Telegraph.</head>
<p>The Council on the 28th inst. asked for time to consider the state of Canal row. A letter from Ashburg says that the roads are impassable, and that whiskey is not to be had.</p>
<p>The attendance was small, owing to the weather.</p>
<p>The committee on Friday, the 26th inst. took up the purchase of a burying ground. An inquest was held on Thursday morning on the body of a man who died of dropsy at the residence of Capt. Daniel J. Kenford. Mr. Charles A. Kenley was brought before the Mayor on Tuesday, the 1st inst., charged with passing bad notes, and fined $four. The market for lumber is firm, with sales of 7 bushels at $ten.</p>
</div>
<div type="advert"><p>For sale, six barrels of prime sugar, just received. Apply to Thomas J. Hatherden, Water strect.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>Nothing of the kind has been seen here for three years. The market for oats is firm, with sales of 50 boxes at $7. An inquest was held at 3 o'clock on Sunday on the body of a man who died of apoplexy in camp near Halburg.</p>
<p>It is thought that nothing further will be done before the spring. On Saturday, the 30th inst., Mr. Daniel W. Caldford, aged 19 years, was thrown from a wagon and much hurt. The committee on Friday evening last took up the purchase of a burying ground.</p>
<p>The attendance was small, owing to the weather.</p>
<p>The loss is put at 250 hundred dollars, and there was no insurance.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>On tbe 2d inst., at the residence of Robert H. Marton, a stable belonging to Lieut. Daniel M. Fairbridge was carried off by the freshet. On Main street, Major Hugh J. Garford, aged 55 years, was thrown from a wagon and much hurt.</p>
<p>The schooner Mary, Capt. Langford, arrived on Thursday morning from Halburg with tobacco and coal. We shall give the particulars to-morrow. A letter from Langmore county says that the river is rising, and that lumber is not to be had.</p>
<p>The brig Lydia, Capt. Garwick, arrived on the 3d inst. from Port Thornmore with sugar and iron. The schooner Rebecca, Capt. Caldtou, arrived on Wednesday morning from Ashby county with wool and salt. The Legislature on the night of the 21st reported upon the bill for a bridge at Redton Mills.</p>
<p>A letter from Thornby county says that the roads are impassable, and that salt is not to be had.</p>
</div>
<div type="advert"><p>The members of Dunford Lodge are invited to attend at the Union Chapel at half-past 3 o'clock.</p>
</div>
<milestone unit="column" n="4"/>
<div type="article"><head>Mayor's Court.</head>
<p>The steamcr Mary, Capt. Pemton, arrived on the night of the 6th from Mount Norley with cotton and butter. The loss is put at 15 hundred dollars, and there was no insurance. The Fire Brigade yesterday laid on the table the claim of the widow of Mr. George B. Garley.</p>
<p>On Thursday morning, on Main street, a warehouse belonging to Elias W. Garbridge was struck by lightning. It is thought that nothing further will be done before the spring. Capt. Thomas M. Hatherton, who died on Tuesday evening last, is said to have left forty thousand dollars to the Union Chapel.</p>
<p>Tbe committee on the 8th inst. laid on the table a plan for lighting the wharves. The report wants confirmation.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>An inquest was held on the 9th inst. on the body of a man who died of consumption in camp near Marford county. The committee on Monday morning referred the bill for a bridge at Bradbridge county. Capt. Peter M. Dunwick, who died at 10 o'clock on Monday, is said to have left five thousand dollars to the Union Chapel. The Canal Company yesterday postponed the claim of the widow of Judge William W. Caldton. Mrs. Eliza E. Tuckworth was brought before the Mayor yesterday, charged with an assault on Mrs. Ann B. Bradham, and discharged. The schooner Sarah, Capt. Dunford, arrived on the 4th inst. from Millville with coal and sugar. The loss is put at twelve hundred dollars, and there was no insurance.</p>
<p>Dr. John R. Garfield was brought before the Mayor on Thursday evening last, charged with fast driving, and sent on for trlal.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>On the night of the 4th, on Main street, a dwelling belonging to Judge Isaac A. Halton was struck by lightning.</p>
<p>An inquest was held at 11 o'clock on Monday on the body of a man who died of consumption near Fairburg.</p>
<p>The schooner Ann, Capt. Caldford, arrived on Monday, the 3d inst. from Bradton Mills with butter and coal.</p>
</div>
<div type="notices"><head>Died.</head>
<div type="obit"><p>Departed this life, on board the steamer Lydia, Miss Lydia Ashley, in the 24th year of her age.</p>
<p>The funeral will take place from the Yardford street Church at 3 o'clock yesterday.</p>
</div>
<div type="obit"><p>Died, near Ashburg, of wounds received at Yardville, Edward, youngest son of John W. Whitmore. The funeral will take place from St. Robert's Church at 3 o'clock at 9 o'clock on Monday.</p>
</div>
<div type="obit"><p>Killed, in this city, on the night of the 12th, Col. Samuel Cranfield, of the 2d Regiment.</p>
</div>
<div type="obit"><p>On Thursday evening last, very suddenly, Capt. James Fairby, aged 47 years.</p>
<p>A widow and six children are left to mourn their loss.</p>
</div>
<div type="obit"><p>Killed, yesterday, in this city, Dr. George A. Marton, of the 3d Regiment.</p>
<p>The funeral will take place from the Yardham street Church at 3 o'clock on Saturday morning.</p>
</div>
</div>
<div type="article"><head>Fire.</head>
<p>It is thought that nothing further will be done before the spring.</p>
<p>Henry A. Garham, who died on Saturday, the 6th inst., is said to have left twenty thousand dollars to the Meeting House.</p>
<p>The Mayor on the night of the 1st asked for time to consider the bill for a bridge at Bradburg. On Monday, the 2d inst., a barn belonging to Miss Sarah Redley was struck by lightning. The Board of Trade on the 1st inst. reported upon a petition from Mr. Ezra R. Halwick.</p>
</div>
<div type="advert"><p>Lost, yesterday, a mourning brooch. The finder will be rewarded by Col. Charles E. Kenworth.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>An inquest was held at 11 o'clock on Monday on the body of a man who died of consumption at Port Hatherwell. The Agricultural Society on the 4th inst. reported upon the tax on coal. Col. John C. Garwick, who died on Saturday, the 9th inst., is said to have left six thousand dollars to St. Lemuel's Church.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>The Canal Company at 4 o'clock on Wednesday called attention to the tax on salt. Mr. Richard A. Halcroft, who died on Saturday morning, is said to have left 15 thousand dollars to the Meeting House.</p>
<p>On the 11th inst., Major Lemuel W. Whitbridge, aged 27 years, was thrown from a wagon and much hurt. Dr. John A. Millley was brought before the Mayor on Saturday morning, charged with passing bad notes, and fined $7.</p>
</div>
<div type="advert"><p>Lost, at the hospital, on the night of the 1st, a bay mare. The finder will be rewarded by Mr. Daniel A. Walwell.</p>
</div>
<milestone unit="column" n="5"/>
<div type="advert"><p>Lost, at 2 o'clock on Sunday, a pocket book. The finder will be rewarded by Mrs. Cornelia T. Redley.</p>
</div>
<div type="advert"><p>Lost, on Monday evening last, near Kenby Mills, a pocket book. The finder will be rewarded by Mrs. Adelia Garham.</p>
</div>
<div type="advert"><p>Yesterday, will be sold at auction the dwelling of the late Robert E. Garden. Terms cash.</p>
</div>
<div type="advert"><p>The members of Kenham Lodge are invited to attend at the Garford street Church at 10 o'clock.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>Miss Martha Woodford was brought before the Mayor on Monday, the 14th inst., charged with an assault on Miss Sarah Dunford, and held to bail.</p>
<p>It is thought that nothing further will be done before the spring.</p>
<p>It is thought that nothing further will be done before the spring. The report wants confirmation.</p>
<p>The market for cotton is dull, with sales of six bushels at $72.</p>
<p>Dr. Caleb S. Norford was brought before the Mayor at 3 o'clock on Friday, charged with stealing butter, and held to bail. Col. James M. Woodworth on Friday, the 17th inst. rejected the claim of the widow of Lieut. Daniel Langford.</p>
</div>
<div type="notices"><head>Died.</head>
<div type="obit"><p>Killed, on the 11th inst., Major Elias R. Caldworth, of the 9th Regiment.</p>
</div>
<div type="obit"><p>In this city, on the night of the 3d, of typhoid fever, Peter, youngest son of Dr. James M. Radbridge.</p>
<p>At the hospital, on Monday, the 1st inst., the remains were followed to the grave by a large number of citizens.</p>
</div>
<div type="obit"><p>On Monday morning, of typhoid fever, Mrs. Louisa J. Ashby, in the 30th year of her age. Stanville papers please copy.</p>
</div>
<div type="obit"><p>Departed this life, on the 6th ult., Mrs. Elizabeth J. Halford.</p>
</div>
<div type="obit"><p>On the 14th inst., on Canal row, Silas H. Redby, aged 30 years.</p>
</div>
</div>
<div type="advert"><p>Strayed or stolen, on Monday morning, a red cow, with a white face. I will give $five to whoever brings it to me at Ashworth county. Capt. William Halby.</p>
</div>
<div type="advert"><p>Broke out of the lot of Lieut. Nathan C. Ashcroft, on Tuesday evening last, a sorrel horse, lame in the off fore foot. I will give $100 to whoever brings it to me at Port Kenbridge. Lieut. William E. Woodton.</p>
</div>
<div type="advert"><p>Broke out of the lot of Dr. Nathan Ockton, yesterday, a spotted dog, lame in the off fore foot. A liberal reward will be paid by Mrs. Eliza Fairden, Canal row.</p>
</div>
<div type="advert"><p>Broke out of the lot of Capt. Thomas J. Caldbridge, on the 1st ult., a brindled cow, with a white face. I will give $five to whoever brings it to me at Tuckwick county. Dr. George B. Fairby.</p>
</div>
<div type="article"><p>Strayed into the wrong cars, on Friday evening last, John C. Bradworth, who was carried on to Mount Norford.</p>
</div>
</body></text>
</TEI>
