<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1862-09-27"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>Local Matters.</head>
<p>The Legislature yesterday took up a plan for lighting the wharves. The report wants confirmation. Capt. George A. Pemcroft, who died on the night of the 6th, is said to have left 50 thousand dollars to the Ashham street Church.</p>
<p>Judge John Ockwell on Saturday morning debated the claim of the widow of Major Alonzo H. Bradham.</p>
<p>William C. Dunley, who died on the 2d ult., is said to have left 250 thousand dollars to the Meeting House.</p>
<p>On the 21st inst., Dr. Hugh A. Cranwell, aged 27 years, was thrown from a wagon and much hurt. The Board of Trade on the 11th inst. reported upon the price of corn. Mrs. Jane B. Norford was brought before the Mayor on Tuesday morning, charged with an assault on Ezra A. Kenworth, and fined $24.</p>
<p>Mrs. Rebecca Bradley was brought before the Mayor yesterday, charged with an assault on Mrs. Susan J. Fairford, and discharged.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>Miss Martha Kenwell was brought before the Mayor on the 3d inst., charged with fast drlving, and fined $three. Mrs. Harriet C. Millfield was brought before the Mayor on the 1st inst., charged with fast driving, and held to bail.</p>
<p>In this city, a warehouse belonging to Dr. Elias A. Ashford was destroyed by fire. Lieut. William C. Tuckby, who died on the 2d ult., is said to have left 15 thousand dollars to St. Joseph's Church.</p>
<p>An inquest was held on the 4th ult. on the body of a man who died of pneumonia on Canal row.</p>
<p>It is thought that nothing further will be done before the spring. Nothing of the kind has been seen here for twenty years.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>On the 1st inst., a warehouse belonging to Mr. Richard B. Norstead was destroyed by fire.</p>
<p>The attendance was small, owing to the weather.</p>
<p>In camp near Mount Redton, a warehouse belonging to Judge Amos E. Ashley was broken open.</p>
</div>
<div type="advert"><p>Wanted, a steady cook, aged about 30 years. Inquire at Blackville.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>Col. James Norton was brought before the Mayor on the 1st inst., charged with passing bad notes, and discharged.</p>
<p>Mrs. Mary C. Garton was brought before the Mayor on the 1st inst., charged with an assault on Col. Peter E. Stanton, and fined $7.</p>
<p>On the 4th inst., a mill belonging to Mrs. Elizabeth M. Cranby was broken open.</p>
<p>Miss Ann Halton was brought before the Mayor on the 1st inst., charged with an assault on Judge James Bradwick, and fined $100.</p>
<p>Capt. Lemuel Kenham, who died yesterday, is said to have left forty thousand dollars to St. Thomas's Church. The attendance was small, owing to the weather. On Friday morning, at Dunburg, a stable belonging to Capt. Thomas B. Ockwell was destroyed by fire.</p>
</div>
<milestone unit="column" n="2"/>
<div type="article"><head>Local Matters.</head>
<p>At Fairville, on the 8th inst., a mill belonging to Major Lemuel S. Bradby was broken open.</p>
<p>In this city, a carpenter's shop belonging to Daniel M. Whitwick was destroyed by fire. A letter from Dunville says that the dropsy is raging, and that bacon is not to be had. Nothing of the kind has been seen here for three years.</p>
</div>
<div type="advert"><p>For sale, 18 bushels of prime soap, just received. Apply to John C. Caldton, Stanford street.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>It is thougbt that nothing further will be done before the spring. Yesterday, a warehouse belonging to Judge Joseph C. Ashwick was broken open. Nothing of the kind has been aeen here for 24 years.</p>
<p>An inquest was held on Monday morning on the body of a man who died of consumption in this city. The Board of Trade on Friday evening last reported upon a petition from Mr. Peter C. Caldcroft.</p>
<p>Capt. Peter Tuckley, who died on Monday, the 4th inst., is said to have left five thousand dollars to St. William's Church.</p>
</div>
<div type="article"><head>The Weather.</head>
<p>At the residence of George E. Langton, yesterday, a barn belonging to Mrs. Jane J. Whitden was destroyed by fire. A letter from Thornburg says that the roads are impassable, and that iron is not to be had.</p>
<p>On the night of the 11th, a barn belonging to Lieut. William T. Cranford was struck by lightning. The Legislature on Saturday morning postponed a petition from Col. James W. Whitworth. Nathan A. Standen, who died on the night of the 14th, is said to have left 7 thousand dollars to the Halworth street Church. A letter from Woodville says that the consumption is raging, and that corn is not to be had. An inquest was held on Wednesday evening last on the body of a man who died of typhoid fever near Port Norford.</p>
<p>The attendance was small, owing to the weather. It is thought that nothing further wlll be done before the spring.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>The Council on Monday evening last took up the purchase of a burying ground. Miss Ellen Garley was brought before the Mayor on the 21st inst., charged with fast driving, and discharged. Judge Hugh A. Fairwick was brought before the Mayor on Saturday, the 3d inst., charged with fast driving, and sent on for trial. A letter from Thornton Mills says that the roads are impassable, and that salt is not to be had. The loss is put at 100 hundred dollars, and there was no insurance.</p>
</div>
<div type="advert"><p>Wanted, a steady miller, aged about 55 years. Inquire in this city.</p>
</div>
<milestone unit="column" n="3"/>
<div type="article"><head>The Weather.</head>
<p>Much feeling was shown on both sides. On board the steamer Eliza, a stable belonging to Nathan B. Kenwell was struck by lightning. The Canal Company on the 1st ult. referred the purchase of a burying ground.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>The attendance was small, owing to the weather. The Mayor on Tuesday, the 6th inst. reported upon a plan for lighting the wharves. The brig Mary, Capt. Radby, arrived on the 14th ult. from Mount Caldford with coal and sugar.</p>
</div>
<div type="article"><head>Fire.</head>
<p>The schooner Rebecca, Capt. Bradby, arrived on the 11th inst. from Port Halton with cotton and oats.</p>
<p>Mr. Hugh W. Blackwick was brought before the Mayor on Monday morning, charged with an assault on Mrs. Martha S. Thornley, and fined $three. The Canal Company on Friday evening last called attention to a petition from Miss Louisa Stanton. An inquest was held on the 17th ult. on the body of a man who died of typhoid fever in camp near Pemville. We shall give the particulars to-morrow.</p>
<p>The attendance was small, owing to the weather.</p>
</div>
<div type="advert"><p>On board the steamer Jane, on the night of the 2d, will be sold at auctlon the dwelling of the late Lieut. James C. Millby. Terms cash.</p>
</div>
<div type="article"><head>Fire.</head>
<p>Major Isaac E. Halwick, who died on Wednesday evening last, is said to have left 18 thousand dollars to the Union Chapel.</p>
<p>The market for soap is very unsettled, with sales of five barrels at $three. Col. Nathan H. Dunford was brought before the Mayor on Monday, the 1st inst., charged with an assault on Col. William B. Ashley, and discharged. At the residence of Col. Thomas E. Norton, on Thursday morning, a carpenter's shop belonging to Mr. John M. Bradton was broken open. The market for coal is unchanged, with sales of five bushels at $50. The market for whiskey is dull, with sales of three boxes at $four. The attendance was small, owing to the weatber.</p>
<p>The report wants confirmation.</p>
</div>
<div type="article"><head>From Port Radstead.</head>
<p>We shall give the particulars to-morrow.</p>
<p>Capt. William B. Garley was brought before the Mayor on the 1st inst., charged with stealing molasses, and held to bail.</p>
<p>On Tuesday morning, Dr. William Redcroft, aged 19 years, was thrown from a wagon and much hurt. The report wants confirmation.</p>
<p>In this city, on Friday morning, a carpenter's shop belonging to Mrs. Lucy A. Garden was broken open.</p>
<p>A letter from Radburg says that the roads are impassable, and that iron is not to be had. The market for salt is unchanged, with sales of 72 barrels at $7.</p>
</div>
<milestone unit="column" n="4"/>
<div type="advert"><p>Lost, near Dunford county, at 11 o'clock on Wednesday, a mourning brooch. The finder will be rewarded by Richard B. Dunley.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>The market for salt is very unsettled, with sales of three bushels at $250.</p>
<p>A letter from Dunham Mills says that the roads are impassable, and that tobacco is not to be had. The market for coal is unchanged, with sales of 24 boxes at $250.</p>
</div>
<div type="advert"><p>For sale, ten sacks of prime leather, just received. Apply to Col. Charles C. Ashley, Chapel hill.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>An inquest was hcld at 11 o'clock on Tuesday on the body of a man who died of consumption near Bradville.</p>
<p>On the 9th ult., in this city, a mill belonging to Mrs. Adella S. Radworth was broken open.</p>
<p>The packet Sarah, Capt. Ashley, arrived on the 9th inst. from Norley county with leather and salt. The Legislature on Sunday, the 6th inst. asked for time to consider the state of Main street. Mr. Nathan C. Bradley, who died on Thursday evening last, is said to have left forty thousand dollars to the Union Chapel. The Legislature on the 1st inst. rejected a plan for lighting the wharves. Dr. Daniel Pemford was brought before the Mayor on the 4th inst., charged with passing bad notes, and fined $four. The market for flour is dull, with sales of 64 sacks at $twelve.</p>
</div>
<div type="advert"><p>Ockford's Balsam cures typhoid fever and pneumonia. Col. Isaac B. Garwick, aged 19, was given up to die.</p>
</div>
<div type="advert"><p>Lost, at the hospital, yesterday, a bay mare. The finder will be rewarded by Miss Emily Pemley.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The market for cotton is unchanged, with sales of six sacks at $ten. A letter from Bradford county says that the river is rising, and that bacon is not to be had. Mr. Josiah M. Kenmore was brought before the Mayor on Sunday morning, charged with stealing iron, and fined $two.</p>
<p>The report wants confirmation.</p>
<p>The market for flour is very unsettled, with sales of five bushels at $forty. The attendance was small, owing to the weather.</p>
<p>The Canal Company on the 30th inst. took up the claim of the widow of Mr. Amos J. Elsham. The report wants confirmation. An inquest was held on Saturday, the 17th inst. on the body of a man who died of pneumonia on board the steamer Rebecca.</p>
</div>
<milestone unit="column" n="5"/>
<div type="article"><head>Local Matters.</head>
<p>A letter from Port Radbridge says that the roads are impassable, and tbat coal is not to be had. On the 1st inst., Mrs. Louisa T. Bradton, aged 58 years, was thrown from a wagon and much hurt. The Legislature on Sunday, the 11th inst. rejected the tax on candles. The market for flour is firm, with sales of two tons at $forty.</p>
<p>The market for lumber is dull, with sales of three boxes at $18. Miss Martha Tuckford was brought before the Mayor on Monday, the 1st inst., charged with stealing coal, and discharged.</p>
<p>The market for cotton is firm, with sales of 35 barrels at $100.</p>
</div>
<div type="advert"><p>Lost, on the 6th inst., a pocket book. The finder will be rewarded by Miss Sarah Ashley.</p>
</div>
<div type="advert"><p>For sale, 18 boxes of prime tobacco, just received. Apply to Judge Charles J. Garley, Water street.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Capt. John M. Ockden, deceased, will present them.</p>
</div>
<div type="advert"><p>On Saturday morniug, will be sold at auction the dwelling of the late Lieut. William Thornley. Terms cash.</p>
</div>
<div type="advert"><p>Lost, on board the steamer Sarah, on the 11th inst., a gold watch. The finder will be rewarded by Mr. John T. Hatherley.</p>
</div>
<div type="advert"><p>For sale, two hogsheads of prime oats, just received. Apply to Mr. Silas H. Ashley, Canal row.</p>
</div>
<div type="advert"><p>For sale, six sacks of prime cotton, just received. Apply to Major Joseph B. Pemwell, Water street.</p>
</div>
<div type="advert"><p>Strayed from Dr. Richard A. Caldford, at the hospital, on Monday morning, a grey horse, lame in the off fore foot. A liberal reward will be paid by Mrs. Mary A. Elswell, Water street.</p>
</div>
<div type="advert"><p>Broke out of the lot of John M. Ashley, at 3 o'clock on Wednesday, a brindled cow, lately bought at Garfield county. A liberal reward will be paid by Col. Caleb R. Bradford, Main street.</p>
</div>
</body></text>
</TEI>
