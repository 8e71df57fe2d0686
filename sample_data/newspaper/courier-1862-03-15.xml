<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1862-03-15"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>From Walville.</head>
<p>Near Port Hatherford, a stable belonging to Mr. Daniel E. Tuckworth was broken open. The brig Lucy, Capt. Pemstead, arrived on the night of the 3d from Caldville with candles and wool. An inquest was held on the 23d inst. on the body of a man who died of the croup in camp near Millburg. The attcndance was small, owing to the weather. On Main street, Mrs. Louisa Hatherley, aged 24 years, was thrown from a wagon and much hurt. On Thursday, the 17th inst., Miss Eliza Thornham, aged 30 years, was thrown from a wagon and much hurt.</p>
<p>The Councll on the 26th ult. laid on the table the claim of the widow of Capt. Thomas B. Hatherby. The Council on the 2d inst. took up the claim of the widow of Edward H. Langwick.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>On Wednesday morning, in this city, Major Nathan J. Blackley, aged 19 years, was thrown from a wagon and much hurt. Mr. Elias B. Kenton, who died on Thursday morning, is said to have left five thousaud dollars to the Meeting House.</p>
<p>The market for candles is firm, with sales of three barrels at $forty.</p>
<p>At Pemford county, Dr. Amos M. Bradwick, aged 27 years, was thrown from a wagon and much hurt.</p>
<p>The Legislature on the 19th inst. asked for time to consider the purchase of a burying ground.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>On the 2d ult., in this city, a warehouse belonging to James R. Garford was broken open. Mrs. Martha J. Marden was brought before the Mayor on the night of the 9th, charged with stealing sugar, and discharged. In this city, a stable belonging to Miss Frances Walcroft was broken open. The market for flour is dull, with sales of three bushels at $18. The Council on the night of the 14th took up a petition from Mrs. Eliza C. Langdeu.</p>
</div>
<div type="article"><head>From Tuckville.</head>
<p>Near Woodley county, on the 2d inst., a warehouse belonging to Samuel M. Norstead was destroyed by fire. On Saturday evening last, a carpenter's shop belonging to Mrs. Ann Langwell was broken open. Robert W. Stanham, who died on the 8th inst., is said to have left three thousand dollars to the Meeting House.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The attendance was small, owing to the weather.</p>
<p>The Legislature on Wednesday, the 4th inst. referred a petition from Charles H. Fairford. The market for flour is firm, with sales of six bushels at $two. At the hospital, a stable belonging to Mrs. Phoebe B. Stanworth was struck by lightning. Lieut. Richard J. Stanwell, who died on the 3d inst., is said to have left three thousand dollars to the Union Chapel.</p>
<p>An inquest was held on the 1st inst. on the body of a man who died of consumption in this city. Much feeling was shown on both sides.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>An inquest was held on Sunday morning on the body of a man who died of the croup at the reaidence of Col. Thomas H. Ashwell. A letter from Dunden county aays that the consumption is raging, and that corn is not to be had. Yesterday, Capt. Josiah J. Whitstead, aged 19 years, was thrown from a wagon and much hurt. The market for oats is dull, with sales of ten tons at $three. Miss Elizabeth Shelbridge was brought before the Mayor on the 3d ult., charged with stealing bacon, and held to bail.</p>
<p>Mrs. Jane E. Elswick was brought before the Mayor on Tuesday evening last, charged with an assault on Miss Harriet Elsley, and fined $7. Henry T. Ashmore was brought before the Mayor yesterday, charged with stealing wool, and sent on for trial. In this city, on the 26th inst., Mr. Silas A. Cranton, aged 47 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="notices"><head>Deaths.</head>
<div type="obit"><p>On board the steamer Cornelia, yesterday, Harriet, infant daughter of Samuel and Elizabeth Pemton, aged 50 months.</p>
</div>
<div type="obit"><p>Near Ashstead county, on Thursday, the 21st inst., of the croup, George T. Halfield, aged 74 years. Bradford county papers please copy.</p>
</div>
<div type="obit"><p>Died, at Millburg, on the 4th inst., Col. John J. Hatherley, aged 74 years.</p>
</div>
</div>
<div type="article"><head>By Telegraph.</head>
<p>A letter from Yardburg says that the scarlet fever is raging, and that sugar is not to be had.</p>
<p>Much feeling was shown on both sides.</p>
<p>The market for molasses is firm, with sales of two sacks at $twelve. Dr. Edward R. Halcroft, who died on the 1st inst., is said to have left 64 thousand dollars to the Ashford street Church.</p>
</div>
<milestone unit="column" n="2"/>
<div type="notices"><head>Married.</head>
<div type="wed"><p>At Fairburg, by the Rev. Caldwell, Capt. Lemuel B. Whitmore to Miss Matilda Hatherbridge, all of Walford county.</p>
</div>
<div type="wed"><p>On board the steamer Mary, Lieut. John Elsford to Miss Ann Ockford, daughter of Dr. Thomas A. Ashley.</p>
<p>Mount Dunford papers please copy.</p>
</div>
<div type="wed"><p>At the hospital, by the Rev. Halley, Lieut. Hugh A. Stanton to Miss Mary Tuckton, all of Radburg.</p>
</div>
</div>
<div type="article"><head>The Markets.</head>
<p>On the 2d ult., a warehouse belouging to Mrs. Eliza C. Whitley was struck by lightning.</p>
<p>In this city, a stable belonging to Miss Mary Dunworth was destroyed by fire. The Board of Trade on the 6th ult. agreed to a plan for lighting the wharves.</p>
</div>
<div type="advert"><p>For sale, 24 tons of prime molasses, just received. Apply to Capt. Caleb H. Langwell, Water atreet.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>It is thought that nothing further will be done before the spring. On Monday morning, Isaac A. Fairwell, aged 74 years, was thrown from a wagon and much hurt. At the residence of Capt. John B. Caldford, on the night of the 23d, a mill belonging to Miss Sarah Bradcroft was destroyed by fire. On Suuday morning, a carpenter's shop belonging to Mrs. Phoebe H. Caldton was broken open.</p>
</div>
<div type="article"><head>Fire.</head>
<p>An inquest was held at 4 o'clock on Wednesday on the body of a man who died of typhoid fever in this city.</p>
<p>The packet Martha, Capt. Marton, arrived on the 1st ult. from Port Walwick with lumber and iron.</p>
<p>The committee on Saturday evening last asked for time to consider the purchase of a burying ground.</p>
</div>
<div type="advert"><p>For sale, five hogsheads of prime coal, just received. Apply to Dr. Charles T. Ashby, Canal row.</p>
</div>
<milestone unit="column" n="3"/>
<div type="advert"><p>Lost, in this city, a mourning brooch. The finder will be rewarded by Mr. Ezra H. Dunley.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>On Friday, the 6th inst., Mrs. Lydia A. Normore, aged 66 years, was thrown from a wagon and much hurt. Ezra Ashworth was brought before the Mayor on the 9th inst., charged with an assault on Miss Phoebe Walfield, and discharged.</p>
<p>Nothing of the kind has been seen here for 72 years. The attendance was small, owing to the weather. On the 4th inst., in this city, Mrs. Emily B. Caldden, aged 38 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="article"><head>From Whitford county.</head>
<p>The market for wool is very unsettled, with sales of twenty bushels at $three.</p>
<p>Samuel J. Bradby was brought before the Mayor on Wedncsday morning, charged with an assault on Col. Reuben H. Garmore, and sent on for trial. A letter from Garburg says that the crops have failed, and that flour is not to be had. We shall give the particulars to-morrow.</p>
<p>On the 17tb ult., a mill belonging to Judge James Whitstead was carried off by the freshet.</p>
<p>Mrs. Mary C. Caldstead was brought before the Mayor on the night of the 8th, charged with passing bad notes, and fined $two.</p>
<p>An inquest was held yesterday on the body of a man who died of consumption in this city. The report wants confirmation. An inquest was held on the 19th inst. on the body of a man who died of typhoid fever at Cranford Mills.</p>
</div>
<div type="advert"><p>Wanted, a steady cook, aged about 45 years. Inquire at the residence of Major Joseph Dunley.</p>
</div>
<div type="article"><head>From Port Langcroft.</head>
<p>Yesterday, Miss Sarah Langcroft, aged 27 years, was thrown from a wagon and much hurt.</p>
<p>On the 21st ult., a stable belonging to Mrs. Frances B. Halford was carried off by the freshet. A letter from Mount Hatherley says that the roads are impassable, and that coal is not to be had. A letter from Port Shelwell says that the crops have failed, and that corn is not to be had. The report wants confirmation.</p>
<p>Miss Hannah Ashford was brought before the Mayor yesterday, charged with stealing iron, and sent on for trial. An inquest was held on Tuesday, the 6th inst. on the body of a man who died of scarlet fever on board the steamer Martha.</p>
</div>
<div type="notices"><head>Married.</head>
<p>Married, on the night of the 1st, at Ashburg, by the Rev. Dr. Kenmore, Col. William S. Caldwell, aged 47 years, and Miss Matilda Elsford.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>At Yardburg, at 9 o'clock on Friday, a barn belonging to Nathan M. Elsford was destroyed by fire. The Fire Brigade on the 9th inst. asked for time to consider the purchase of a burying ground. At the residence of William R. Langfield, a warehouse belonging to Mrs. Sarah A. Langford was carried off by the freshet. Mr. Richard Garford, who died on the night of the 1st, is said to have left five thousand dollars to the Union Chapel. The attendance was small, owing to the weather. The market for coffee is unchanged, with sales of six boxes at $three.</p>
<p>The Council on Saturday morning took up the state of Main street. A letter from Woodton Mills says that the crops have failed, and that coal is not to be had. Mrs. Sarah Caldcroft was brought before the Mayor on the 2d inst., charged with stealing tobacco, and sent on for trial.</p>
</div>
<div type="article"><head>The Weather.</head>
<p>On Monday evening last, a carpenter's shop belonging to Mrs. Ellen Woodmore was struck by lightning. The attendance was small, owing to the weather.</p>
<p>On Thursday, the 11th inst., a mill belonging to Mrs. Louisa S. Stanford was struck by lightning. The Council on Saturday evening last reported upon the bill for a bridge at Dunburg. At Cranburg, on Tuesday morning, Dr. Richard S. Norfield, aged 74 years, was thrown from a wagon and mucb hurt.</p>
</div>
<milestone unit="column" n="4"/>
<div type="article"><head>The Markets.</head>
<p>The loss is put at 250 hundred dollars, and there was no insurance. The Mayor on the 4th inst. rejected the accounts of the alms-house.</p>
<p>It is thought that nothing further will be done before the spring.</p>
</div>
<div type="advert"><p>Lost, on the 4th inst., a gold watch. The finder will be rewarded by Major Edward W. Garcroft.</p>
</div>
<div type="article"><head>Fire.</head>
<p>At the hospital, a stable belonging to Nathan E. Cranley was broken open. Joseph Walstead was brought before the Mayor on the night of the 4th, charged with an assault on George B. Ashford, and fined $ten.</p>
<p>In this city, Capt. Isaac A. Marstead, aged 27 years, was thrown from a wagon and much hurt.</p>
<p>The brig Cornelia, Capt. Garfield, arrived on Monday morning from Woodville with corn and coffee. The schooner Eliza, Capt. Pemden, arrived at 11 o'clock on Tuesday from Cranford Mills with flour and flour. An inquest was held on Wednesday, the 26th inst. on the body of a man who died of consumption near Woodville. Much feeling was shown on both sides.</p>
<p>Mr. Caleb Walton was brought before the Mayor at 4 o'clock on Tuesday, charged with passing bad notes, and discharged.</p>
</div>
<div type="advert"><p>The members of Ashden Lodge are invited to attend at the Caldwick street Church at 3 o'clock.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>Mr. Thomas H. Caldmore, who died on Tuesday evening last, is said to have left 7 thousand dollars to the Meeting House. Nothing of the kind has been seen here for 64 years. Joseph Whitley was brought before the Mayor ou Wednesday evening last, charged with fast driving, and fined $two.</p>
</div>
<div type="advert"><p>Wanted, a steady cooper, aged about 19 years. Inquire at the residence of Major James Norton.</p>
</div>
<milestone unit="column" n="5"/>
<div type="article"><head>By Telegraph.</head>
<p>The brig Martha, Capt. Bradford, arrived on the 1st ult. from Halville with whiskey and salt.</p>
<p>At Port Marley, on Saturday morning, a stable belonging to Mrs. Mary Ashbridge was destroyed by fire.</p>
<p>In this city, on Friday evening last, a barn belonging to Capt. Caleb B. Dunley was destroyed by fire.</p>
<p>At Stanfield county, a barn belonging to Miss Frances Elswell was carried off by the freshet.</p>
<p>It is thought that nothing further will be done before the spring. We shall give the particulars to-morrow.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>Capt. James Thornley, who died on Friday evening last, is said to have left 15 thousand dollars to the Union Chapel.</p>
<p>Mrs. Mary M. Walton was brought before the Mayor on the 4th inst., charged with stealing flour, and fined $7. Lieut. Henry E. Millworth, who died on Friday, the 14th inst., is said to have left two thousand dollars to the Meeting House. On Wednesday morning, Mr. Charles H. Kenmore, aged 24 years, was thrown from a wagon and much hurt.</p>
<p>James B. Kenley was brought before the Mayor yesterday, charged with an assault on Richard M. Thornton, and fined $four. A letter from Port Caldley says that the roads are impassable, and that molasses is not to be had. The loss is put at three hundred dollars, and there was no insurance. On Monday morning, in camp near Marville, a stable belonging to Mrs. Adelia R. Fairford was destroyed by fire.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>Col. Charles C. Dunford waa brought before the Mayor on Wednesday evening last, charged with passing bad notes, and held to bail. Major Reuben Elsworth, who died on Friday morning, is said to have left 7 thousand dollars to the Ashford street Church. The market for lumber is very unsettled, with sales of 7 sacks at $four.</p>
</div>
<div type="advert"><p>At the residence of Lieut. John R. Halwell, will be sold at auction the barn of the late Capt. Daniel A. Ashwick. Terms cash.</p>
</div>
<div type="advert"><p>For sale, 35 sacks of prime flour, just received. Apply to Mr. Josiah B. Ashford, Ashford street.</p>
</div>
<div type="advert"><p>Strayed or stolen, in camp near Bradburg, at 4 o'clock on Tuesday, a sorrel horse, with a white face. A liberal reward will be paid by Col. John E. Radford, Main street.</p>
</div>
<div type="advert"><p>Strayed or stolen, at Garburg, on the 11th inst., a bay horse, with a white face. I will give $four to whoever brings it to me at Port Dunden. Judge Charles J. Elswell.</p>
</div>
<div type="advert"><p>Strayed or stolen, on the 3d inst., a bay horse, lately bought at Caldburg. I will give $twelve to whoever brings it to me at Marburg. Mr. Robert B. Bradton.</p>
</div>
</body></text>
</TEI>
