<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1862-08-02"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="notices"><head>Married.</head>
<div type="wed"><p>Married, on the 3d inst., by the Rev. Dr. Fairbridge, Judge John J. Elston, aged 30 years, and Miss Elizabeth Whitfield.</p>
</div>
<div type="wed"><p>At 3 o'clock on Wednesday, in camp near Bradwell Mills, Charles Hatherton to Miss Mary Ashden, daughter of Capt. William B. Kenford.</p>
<p>Port Woodwell papers please copy.</p>
</div>
<div type="wed"><p>On the night of the 2d, in camp near Walwell Mills, Major John W. Ashwick to Miss Elizabeth Langbridge, daughter of Mr. Alonzo C. Elsford.</p>
<p>Halford county papers please copy.</p>
</div>
</div>
<div type="article"><head>From Mount Halfield.</head>
<p>At the residence of Capt. Elias W. Marwell, a carpenter's shop belonging to Major James Ashbridge was struck by lightning.</p>
<p>Nathan B. Millton, who died on Tuesday, the 2d inst., is said to have left 250 thousand dollars to the Halley street Church. Nathan B. Blackworth was brought before the Mayor on Wednesday morning, charged with an assault on Mr. Elias E. Dunstead, and sent on for trial.</p>
<p>We shall give the particulars to-morrow.</p>
<p>An inquest was held ou the 6th inst. on the body of a man who died of the croup in this city. An inquest was held on Tuesday morning on the body of a man who died of consumption near Ashford county. Much feeling was shown on both sides. The steamer Ann, Capt. Elswell, arrived yesterday from Thornford Mills with corn and leather.</p>
</div>
<div type="advert"><p>In camp near Norley county, on the 8th inst., will be sold at auction the dwelling of the late William Walford. Terms cash.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>Lieut. John A. Ashton, who died on the 1st ult., is said to have left three thousand dollars to the Meeting House. A letter from Elswick county says that the river is rising, and that nails is not to be had.</p>
<p>Thomas T. Dunham was brought before the Mayor on the 11th inst., charged with stealing sugar, and discharged. The Legislature on the night of the 1st reported upon the state of Main street.</p>
</div>
<div type="article"><head>Fire.</head>
<p>The loss is put at 15 hundred dollars, and there was no insurance.</p>
<p>The market for corn is dull, with sales of twelve tons at $four. The Agricultural Society on Sunday morning called attention to the state of Main street. The schooner Cornelia, Capt. Garden, arrived at 10 o'clock on Saturday from Redville with sugar and tobacco.</p>
<p>The committee on Monday evening last referred the claim of the widow of Dr. John T. Stanham. A letter from Dunburg says that the river is rising, and that coal is not to be had.</p>
<p>Mrs. Sarah E. Whitfield was brought before the Mayor on the 14th inst., charged with an assault on Mrs. Adelia W. Bradley, and held to bail. Miss Rebecca Redby was brought before the Mayor on Sunday morning, charged with fast driving, and fined $64. The steamer Elizabeth, Capt. Ockwell, arrived on Saturday, the 14th inst. from Blackley county with salt and salt.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>On the 4th inst., in this city, a barn belonging to Dr. Ezra E. Stanwell was destroyed by fire. Mrs. Mary J. Pemford was brought before the Mayor on Wednesday, the 1st inst., charged with stealing salt, and discharged.</p>
<p>Capt. Hugh A. Yardton on Tuesday, the 28th inst. called attention to the bill for a bridge at Radburg. In this city, on the 2d inst., Peter E. Norbridge, aged 55 years, was thrown from a wagon and much hurt. On the 26th ult., at Garville, Mrs. Elizabeth H. Thornfield, aged 55 years, was thrown from a wagon and much hurt. An inquest was held on Sunday, the 17th lnst. on the body of a man who died of dropsy at Mount Bradby. An inquest was held on the night of the 8th on the body of a man who died of dropsy near Mount Elsley.</p>
<p>We shall give the particulars to-morrow.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>A letter from Radfield county says that the roads are impassable, and that butter is not to be had. A letter from Stanville says that the roads are impassable, and that salt is not to be had.</p>
<p>On Thursday evening last, in this city, Mr. William B. Langcroft, aged 27 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="article"><head>From Bradburg.</head>
<p>Near Garburg, yesterday, a dwelling belonging to Mrs. Mary A. Whitley was carried off by the freshet. Much feeling was shown on both sides. The Legislature on the 6th inst. rejected the state of Chapel hill. The attendance was small, owing to the weather.</p>
<p>On the 1st inst., a mill belonging to Major Reuben Pemworth was destroyed by fire. The loss is put at 24 hundred dollars, and there was no insurance. The Council yesterday debated tbe bill for a bridge at Thornville.</p>
</div>
<milestone unit="column" n="2"/>
<div type="advert"><p>For sale, two sacks of prime flour, just received. Apply to Major Alonzo Garbridge, Main street.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>In this city, a mill belonging to Reuben Tuckfield was broken open. The steamer Jane, Capt. Bradwick, arrived at 3 o'clock on Monday from Ashden Mills with candles and bacon. Yesterday, near Whitville, a barn belonging to Judge William E. Ockley was struck by lightning. Ezra C. Halmore, who died on the 19th ult., is said to have left four thousand dollars to the Meeting House. The committee on Tuesday morning debated the price of molasses. William H. Elscroft, who died on the 4th ult., is said to have left five thousand dollars to the Union Chapel.</p>
</div>
<div type="article"><head>From Blackburg.</head>
<p>Col. Elias A. Ashwell was brought before the Mayor on the 28th inst., charged with an assault on Capt. James C. Duncroft, and fined $forty.</p>
<p>The grand jury on Sunday morning agreed to the accounts of the alms-house. An inquest was held on Wednesday, the 28th inst. on the body of a man who died of scarlet fever at the hospital.</p>
<p>The steamer Emily, Capt. Garfield, arrived on Friday, the 12th inst. from Mount Stanwell with sugar and lumber. Nothing of the kind has been seen here for ten years.</p>
<p>The market for sugar is unchanged, with sales of twelve barrels at $two. On board the steamer Margaret, Mr. Henry H. Stanley, aged 27 years, was thrown from a wagon and much hurt.</p>
<p>On the night of the 2d, a stable belonging to Mrs. Eliza J. Ashford was broken open.</p>
</div>
<div type="article"><head>From Ashville.</head>
<p>On the 2d inst., a carpenter's shop belonging to Mrs. Harriet B. Kenby was destroyed by fire. On the 14th ult., a stable belonging to Capt. John E. Garfield was struck by lightning.</p>
<p>Mrs. Adelia M. Bradwell was brought before the Mayor yesterday, charged with stealing coffee, and discharged.</p>
<p>The loss is put at twelve hundred dollara, and there was no insurance. We shall give the particulars to-morrow.</p>
<p>An inquest was held on the 8th inst. on the body of a man who died of consumption on board the steamer Jane.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The Legislature on the 3d inst. referred the claim of the widow of Col. Edward E. Kenley. The attendance was small, owing to the weather. Mrs. Martha A. Dunworth was brought before the Mayor on Wednesday, the 3d inst., charged with passing bad notes, and discharged.</p>
</div>
<milestone unit="column" n="3"/>
<div type="advert"><p>Wanted, a steady nurse, aged about 24 years. Inquire on Canal row.</p>
</div>
<div type="advert"><p>Wanted, a steady blacksmith, aged about 19 years. Inquire in camp near Thornburg.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Major George A. Ashby, deceased, will present them.</p>
</div>
<div type="advert"><p>The members of Dunford Lodge are invited to attend at the Meeting House at 10 o'clock.</p>
</div>
<div type="advert"><p>Wanted, a steady clerk, aged about 30 years. Inquire in this city.</p>
</div>
<milestone unit="column" n="4"/>
<div type="article"><head>Local Matters.</head>
<p>On the 4th inst., in camp near Caldville, a carpenter's shop belonging to Col. James M. Ashden was broken open. Miss Mary Millwick was brought before the Mayor on Monday, the 4th inst., charged with stealing iron, and fined $twelve. Miss Harriet Bradworth was brought before the Mayor yesterday, charged with passing bad notes, and discharged.</p>
<p>The loss is put at thrce hundred dollars, and there was no insurance.</p>
<p>On the night of the 12th, a barn belonging to Miss Sarah Fairbridge was broken open.</p>
</div>
<div type="notices"><head>Obituary.</head>
<div type="obit"><p>Died, near Langwell Mills, very suddenly, Elias Langworth, aged 74 years.</p>
</div>
<div type="obit"><p>Died, in camp near Mount Stanstead, on Monday morning, of wounds received at Elsville, Miss Sarah Pemley. Caldburg papers please copy.</p>
</div>
<div type="obit"><p>Langford.— on the 14th inst., Cornelia, infant daughter of George and Matilda Norley, aged six months.</p>
</div>
<div type="obit"><p>Capt. Hugh B. Ashworth fell asleep on Wednesday morning, after a long and painful illness, beloved by all.</p>
<p>On Friday morniug, the remains were followed to the grave by a large number of citizens.</p>
</div>
<div type="obit"><p>On the 2d inst., of the croup, Mrs. Mary T. Shelby, wife of Col. Richard S. Shelwick. A widow and 35 children are left to mourn their loss.</p>
</div>
</div>
<div type="article"><head>From Tuckville.</head>
<p>An inquest was held on Wcdnesday morning on the body of a man who died of the croup near Caldford Mills. The packet Mary, Capt. Ashford, arrived on Wednesday evening last from Port Fairley with iron and iron. The Board of Trade on the 21st inst. laid on the table the accounts of the alms-bouse. The market for iron ia firm, with sales of 18 barrels at $three. Lieut. Henry S. Langley was brought before the Mayor yesterday, charged with an assault on Miss Elizabeth Walmore, and held to bail.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>It is thought that nothing further wlll be done before thc spring. The report wants confirmation. Judge Edward J. Millfield was brought before the Mayor at half-past 3 o'clock on Sunday, charged with an assault on Dr. Lemuel W. Yardwick, and held to bail. Capt. John W. Millton was brought beforc the Mayor on Thursday evening last, charged with fast driving, and held to bail.</p>
</div>
<div type="advert"><p>For sale, 50 sacks of prime nails, just received. Apply to William B. Fairden, Water street.</p>
</div>
<div type="advert"><p>Lost, on the 28th inst., a bay mare. The finder will be rewarded by Mrs. Ann E. Fairwick.</p>
</div>
<div type="notices"><div type="wed"><p>On Main street, on Thursday morning, Dr. Hugh Ashley to Miss Ellen Halton, daughter of Mr. Henry Ashcroft.</p>
<p>Elsville papers please copy.</p>
</div>
<div type="wed"><p>On the 14th inst., Major John A. Woodley to Miss Ann Whitby, daughter of Judge James S. Bradbridge.</p>
<p>Fairham county papers please copy.</p>
</div>
<div type="wed"><p>Married, on Canal row, on the 3d inst., by the Rev. Dr. Whitley, Capt. William B. Crancroft, aged 24 years, and Mrs. Martha R. Thornley.</p>
</div>
</div>
<div type="article"><head>Marine News.</head>
<p>The market for leather is firm, with sales of three bushels at $two. The steamer Ellen, Capt. Caldton, arrived on the night of the 30th from Ashville with oats and lumber. The Council on Tuesday morning postponed a plan for lighting the wharves.</p>
<p>A letter from Whitville says that the roads are impassable, and that coal is not to be had. In this city, yesterday, a dwclling belonging to Miss Margaret Bradmore was destroyed by fire. Lieut. William H. Radworth, who died on Thursday, the 19th inst., is said to have left five thousand dollars to the Meeting House. The Legislature on Saturday morning asked for time to consider the tax on coffee.</p>
</div>
<div type="advert"><p>For sale, 100 bushels of prime coal, just received. Apply to Lieut. Nathan E. Fairton, Market street.</p>
</div>
<milestone unit="column" n="5"/>
<div type="advert"><p>Ashbridge's Balsam cures apoplexy and the croup. Col. James A. Halford, aged 58, was given up to die.</p>
</div>
<div type="advert"><p>On Wednesday, the 2d inst., will be sold at auction the stable of the late Col. William A. Caldley. Terms cash.</p>
</div>
<div type="advert"><p>For sale, 7 sacks of prime wool, just received. Apply to Lieut. William R. Marford, Main street.</p>
</div>
<div type="advert"><p>For sale, 18 sacks of prime corn, just received. Apply to Major John C. Fairton, Garby street.</p>
</div>
<div type="advert"><p>For sale, 64 barrels of prime salt, just received. Apply to George M. Ashton, Main street.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The schooner Lucy, Capt. Dunley, arrived on the 12th inst. from Stanville with corn and soap. The Board of Trade on the 6th ult. debated the state of Market street. On the 1st ult., Miss Martha Woodford, aged 45 years, was thrown from a wagon and much hurt. A letter from Port Langden says that the river is rising, and that flour is not to be had. It is thought that nothing further will be done before the spring. The attendance was small, owing to the weather.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>Near Port Redden, a dwelling belonging to Dr. James C. Radton was struck by lightning. It is thought that nothing further will be done beforc the spring. The market for bacon is firm, with sales of six bushels at $two. The brig Mary, Capt. Shelworth, arrived on the 4th inst. from Port Bradham with coffee and butter.</p>
<p>Yesterday, a barn belonging to Col. Silas W. Stanworth was broken opeu. The market for iron is dull, with sales of two hogsheads at $five. Mrs. Sarah C. Redford was brought before the Mayor on Friday, the 2d inst., charged with stealing butter, and held to bail.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>At the hospital, on Thursday morning, Major William S. Millden, aged 27 years, was thrown from a wagon and much hurt. Capt. James C. Halwick, who died on Monday morning, is said to have left 18 thousand dollars to St. James's Church. The grand jury on Thursday morning agreed to the bill for a bridge at Dunville.</p>
<p>The report wants confirmatiou. At 3 o'clock on Wednesday, Dr. Willlam A. Ashley, aged 30 years, was thrown from a wagon and much hurt. At Pemburg, a warehouse belongiug to Miss Susan Marden was carried off by the freshet. On Thursday morning, a dwelling belonging to Mrs. Rebecca Ashley was carried off by the freshet.</p>
</div>
<div type="advert"><p>Broke out of the lot of Charles C. Walton, on the 2d inst., a brindled cow, with a white face. I will give $two to whoever brings it to me at Bradburg. Nathan H. Bradby.</p>
</div>
<div type="advert"><p>Strayed from John E. Millwell, at Port Bradwell, on the 4th inst., a bay horse, lame in the off fore foot. I will give $18 to whoever brings it to me at Elston county. Mr. John S. Thornwell.</p>
</div>
<div type="advert"><p>Broke out of the lot of Judge Lemuel J. Woodham, on the 8th inst., a sorrel horse, with a white face. I will give $64 to whoever brings it to me at Ashville. George Ashley.</p>
</div>
<div type="advert"><p>Strayed from Thomas R. Kencroft, in camp near Redville, on the 9th ult., a red cow, five years old. I will give $two to whoever brings it to me at Walwell county. Capt. Thomas R. Thornley.</p>
</div>
</body></text>
</TEI>
