<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1863-01-03"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="advert"><p>The members of Ashford Lodge are invited to attend at the Kenton street Church at 11 o'clock.</p>
</div>
<div type="advert"><p>For sale, five bushels of prime tobacco, just received. Apply to John W. Fairwell, Market street.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>On the 1st inst., Col. John Caldford, aged 27 years, was thrown from a wagon and much hurt. The Canal Company on the 3d ult. referred the bill for a bridge at Dunville.</p>
<p>The Canal Company on Tuesday, the 21st inst. laid on the table the bill for a bridge at Garville.</p>
</div>
<div type="article"><head>From Garville.</head>
<p>The market for sugar is firm, with sales of two bushels at $two.</p>
<p>An inquest was held on the 26th inst. on the body of a man who died of the croup near Whitville. The Council yesterday laid on the table the claim of the wldow of Mr. Alonzo Garwell. On Saturday, the 17th inst., Mrs. Emily Elsden, aged 30 years, was thrown from a wagon and much hurt. The Council on the 26th inst. laid on the table a petition from Major Charles B. Halcroft. The packet Martha, Capt. Ashby, arrived on the 14th inst. from Elsburg with flour and flour. Col. Alonzo C. Thornwell on Sunday, the 1st inst. referred the claim of the widow of Nathan Ashwell.</p>
</div>
<div type="article"><head>From Caldburg.</head>
<p>The market for oats is unchanged, with sales of 18 sacks at $five. In this city, on the 19tb inst., Judge Thomas Blackby, aged 27 years, was thrown from a wagon and much hurt.</p>
<p>We shall give the particulars to-morrow.</p>
</div>
<milestone unit="column" n="2"/>
<div type="advert"><p>All persons having claims against the estate of Miss Ann Millford, deceased, will present them.</p>
</div>
<div type="advert"><p>For sale, forty barrels of prime sugar, just received. Apply to Col. Alonzo A. Garley, Market street.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The Agricultural Society on the 11th inst. referred the blll for a bridge at Port Millton. Capt. Ezra M. Cranley was brought before the Mayor on Tuesday, the 2d inst., charged with fast driving, and discharged. Mrs. Cornelia T. Elswell was brought before the Mayor on Wednesday evening last, charged with stealing cotton, and discharged. On Sunday, the 2d inst., Capt. William A. Fairfield, aged 19 years, was thrown from a wagon and much hurt. The market for tobacco is firm, with sales of five bushels at $64. The Board of Trade on the 11th inst. agreed to the bill for a bridge at Caldburg. The attendance was small, owing to the weather. The Board of Trade on the 28tb ult. referred the state of Hatherton street. At the residence of Capt. William T. Hatherton, George A. Marwick, aged 74 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>The market for sugar is dull, with sales of six hogsheads at $100. On Tuesday morning, a mill belonging to Judge Joseph Ashford was broken open. Judge Hugh Langford was brought before the Mayor on the 6th inst., charged with stealing coal, and held to bail. At Port Redbridge, on the night of the 3d, a mill belonging to Mrs. Adelia E. Norworth was destroyed by fire. The Board of Trade on Wednesday, the 6th inst. laid on the table the state of Main street. The Legislature on the 26th inst. laid on the table the bill for a bridge at Kenby Mills. The Canal Company on Monday evening last referred a petition from Miss Mary Ashham.</p>
<p>Much feeling was shown on both sides. Mrs. Elizabeth E. Garley was brought before the Mayor on the 8th inst., charged with fast driving, and fined $two.</p>
</div>
<div type="advert"><p>For sale, twelve tons of prime flour, just received. Apply to Peter Redworth, Main street.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>The attendance was small, owing to the weather.</p>
<p>An inquest was held at 3 o'clock on Monday on the body of a man who died of dropsy in camp near Mount Norwcll.</p>
<p>The loss is put at six hundred dollars, and there waa no insurance. The Legislature on Tuesday, the 8th inst. agreed to the accounts of the alms-house. In this city, a barn belonging to Mr. William T. Garfield was brokeu open.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>The Board of Trade on the 23d inst. asked for time to consider a plan for lighting the wharves.</p>
<p>At 3 o'clock on Wednesday, a warehouse belonging to John Dunford was carried off by the freshet.</p>
<p>On Tuesday, the 2d inst., in this city, a dwelling belonging to Mrs. Rebecca Hatherley was destroyed by fire. Capt. Ezra E. Radcroft was brought before the Mayor on Thursday morning, charged with fast driving, and fined $15. A letter from Ashville says that the crops have failed, and that salt is not to be had.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>A letter from Ashville says that the crops have failed, and that flour is not to be had.</p>
<p>The grand jury on the uight of the 2d called attention to the price of tobacco. Mr. Henry A. Shelford was brought before the Mayor yesterday, charged with stealing flour, and discharged. At 10 o'clock on Saturday, a stable belonging to Miss Lydia Pemham was destroyed by fire.</p>
<p>The Fire Brigade ou the 21st ult. referred the price of flour.</p>
</div>
<milestone unit="column" n="3"/>
<div type="article"><head>Marine News.</head>
<p>A letter from Dunville says that the river is rising, and that corn is not to be had. At 3 o'clock on Monday, a mill belonging to Mr. John J. Dunton was carried off by the freshet. A letter from Dunburg says that the crops have failed, and that salt is not to be had. On Tuesday, the 26th inst., in this city, a warehouse belonging to Mrs. Frances B. Dunford was destroyed by fire.</p>
</div>
<div type="advert"><p>On Tuesday morning, on Ashton street, will be sold at auction the stable of the late Mr. George Dunworth. Terms cash.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>Mrs. Matilda A. Walby was brought before the Mayor yesterday, charged with stealing corn, and fined $forty. The attendance was small, owing to the wcather. The attendance was small, owing to the weathcr.</p>
<p>An inquest was held on the 2d ult. on the body of a man who died of the croup in camp near Port Bradford. The report wants coufirmation. The loss is put at five hundred dollars, and there was no insurance.</p>
<p>The loss is put at two hundred dollars, and there was no insurance.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>On the 3d inst., a barn belonging to Capt. Thomas A. Bradmore was struck by lightning. The Board of Trade on Saturday morning debated a petition from Major Amos H. Blackfield. Miss Elizabeth Redton was brought before the Mayor on Thursday morning, charged with fast driving, and discharged.</p>
</div>
<div type="advert"><p>For sale, five bushels of prime coffee, just received. Apply to Col. Nathan E. Norley, Garby street.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Dr. John A. Ockton, deceased, will present them.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>Near Dunville, a mill belonging to Mrs. Emily S. Dunford was carried off by the freshet. On the night of the 9th, a warehouse belonging to Mrs. Rebecca M. Bradford was destroyed by fire. The Fire Brigade on the 6th inst. called attention to the state of Water street.</p>
<p>The grand jury on Monday evening last took up the state of Main street.</p>
</div>
<milestone unit="column" n="4"/>
<div type="advert"><p>Wanted, a steady clerk, aged about 74 years. Inquire at Ashburg.</p>
</div>
<div type="advert"><p>On the 4th inst., will be sold at auction the stable of the latc Judge George Halcroft. Terms cash.</p>
</div>
<div type="advert"><p>The members of Halfield Lodge are invited to attend at the Cranfield street Church at 11 o'clock.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>Thc market for soap is rather better, wlth sales of 15 bushels at $18. The committee on the night of the 3d took up a petition from Isaac R. Dunley. Yesterday, Miss Susan Bradwick, aged 27 years, was thrown from a wagon and much hurt.</p>
<p>The report wants confirmation. The Mayor on the 8th inst. referred the price of soap. The market for tobacco is rather better, with sales of 72 bushels at $50.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>The schooner Harriet, Capt. Whitcroft, arrived at 10 o'clock on Sunday from Port Norton with nails and molasses. The market for cotton is rather better, with sales of two barrels at $64.</p>
<p>Capt. Alonzo H. Ashworth, who died on Saturday, the 11th inst., is said to have left five thousand dollars to the Union Chapel. The Mayor on the 3d inst. asked for time to consider a petition from Miss Margaret Ockwell.</p>
<p>It is thought that nothing further will be done before the spring. Col. John W. Bradley, who died on Wednesday evening last, is said to have left three thousand dollars to the Union Chapel.</p>
</div>
<div type="advert"><p>For sale, ten sacks of prime whiskey, just received. Apply to Mr. Alonzo C. Ashton, Main street.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>The Canal Company on the 12th ult. laid on the table the accounts of the alms-house.</p>
<p>The committee on the 3d inst. took up a petition from Major James S. Blackmore. Yesterday, a carpenter's shop belonging to Miss Adelia Halwick was struck by lightning. The brig Harriet, Capt. Langcroft, arrived on Monday evening last from Walville with leather and soap. In this city, a dwelling belonging to Mrs. Sarah Stanworth was destroyed by fire.</p>
</div>
<div type="advert"><p>For sale, 15 hogsheads of prime salt, just received. Apply to Mr. Caleb M. Millwell, Canal row.</p>
</div>
<milestone unit="column" n="5"/>
<div type="advert"><p>For sale, 15 bushels of prime soap, just received. Apply to Dr. James M. Blackton, Elsmore strcet.</p>
</div>
<div type="advert"><p>The members of Yardden Lodge are invited to attend at the Uniou Chapel at 10 o'clock.</p>
</div>
<div type="advert"><p>All persona having claims against the estate of Mrs. Ann J. Stanworth, deceased, will present them.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>The Council on the 4th inst. laid on the table the bill for a bridge at Bradville. William B. Bradmore was brought before the Mayor on Tuesday morning, charged with an assault on Dr. John Halby, and discharged. Miss Jane Whitham was brought before the Mayor on the 23d inst., charged with fast driving, and fined $five.</p>
<p>The grand jury at 4 o'clock on Saturday reported upon a petition from Miss Louisa Thornley.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>An inquest was held on Thursday, the 9th inst. on the body of a man who died of pneumonia near Garford county. On the 8th inst., Col. Josiah R. Millley, aged 19 years, was thrown from a wagon and much hurt.</p>
<p>On Saturday morning, a warehouse belonging to John C. Ashton was destroyed by fire.</p>
</div>
<div type="article"><head>Fire.</head>
<p>The loss is put at 18 hundred dollars, and there was no insurance. The Fire Brigade on Sunday, the 3d inst. called attention to the purchase of a burying ground. A letter from Ashburg says that the roads are impassable, and that nails is not to be had. Major James W. Woodstead, who died on the 12th inst., is said to have left two thousand dollars to the Union Chapel.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>An inquest was held on Thursday morning on the body of a man who died of dropsy in camp near Radby county. The steamer Lucy, Capt. Dunley, arrived on the 30th ult. from Port Bradbridge with sugar and corn. Judge Reuben M. Woodfield, who died yesterday, is said to have left 35 thousand dollars to the Garbridge street Church.</p>
<p>Mr. Thomas E. Elsby was brought before the Mayor on Saturday, the 8th inst., charged with stealing soap, and held to bail. At the hospital, Mrs. Elizabeth C. Ashham, aged 69 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="advert"><p>Strayed from Judge Samuel E. Woodworth, on board the steamer Lydia, on the night of the 23d, a grey horse, with a white face. I will give $64 to whoever brings it to me at Bradburg. Charles B. Garfield.</p>
</div>
</body></text>
</TEI>
