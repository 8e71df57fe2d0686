<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1861-06-22"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="notices"><head>Deaths.</head>
<div type="obit"><p>Departed this life, on Saturday morning, Lemuel, youngest son of Major Richard J. Garham.</p>
<p>Norville papers please copy.</p>
</div>
<div type="obit"><p>Yesterday, Mrs. Sarah J. Ashworth, wife of Mr. Samuel Caldford. The funeral will take place from the Meeting House at half-past 3 o'clock on Tuesday evening last.</p>
</div>
<div type="obit"><p>On the 30th inst., in this city, of wounds received at Dunby county, Charles, youngest son of Isaac T. Radham.</p>
<p>On the night of the 12th, the remains were followed to the grave by a large number of citizens.</p>
</div>
</div>
<div type="article"><head>Sad Accident.</head>
<p>The market for salt is dull, with sales of five bushels at $twelve.</p>
<p>The Mayor at 11 o'clock on Monday called attention to the purchase of a burying ground.</p>
<p>The Fire Brigade on the 17th ult. took up the purchase of a burying ground.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>Mr. James T. Yardley was brought before the Mayor on the 3d inat., charged with stealing oats, and sent on for trial.</p>
<p>A letter from Mount Tuckcroft says that the roads are impassable, and that flour is not to be had. The steamer Elizabeth, Capt. Dunby, arrived on the 2d inst. from Garville with coal and flour. The Fire Brigade yesterday referred a petition from Mr. Samuel M. Shelbridge. An inquest was held on the 2d ult. on the body of a man who died of typhoid fever on board the steamer Jane.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The brig Adelia, Capt. Crauford, arrived on the 8th inst. from Norburg with wool and flour.</p>
<p>The Legislature on the 3d inst. reported upon the bill for a bridge at Halley Mills. The schooner Cornelia, Capt. Ashford, arrived at 9 o'clock on Tuesday from Port Shelley with flour and soap. The attendance was small, owing to the weather.</p>
<p>The Council yesterday took up a petition from Major Caleb Bradford.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>A letter from Mount Fairmore says that the crops have failed, and that leather is not to be had.</p>
<p>The committee yesterday took up the claim of the widow of Thomas R. Garford. Mr. Thomas Cranden, who died on the 1st ult., is said to have left 7 thousand dollars to the Union Chapel. The brig Harriet, Capt. Elswick, arrived yesterday from Garville with flour and bacon. The steamer Mary, Capt. Stanton, arrived on Wednesday, the 2d inst. from Mount Woodford with salt and coal.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The Council at 11 o'clock on Tuesday referred the bill for a bridge at Shelburg. The schooner Sarah, Capt. Bradford, arrived at 9 o'clock on Thursday from Caldton Mills with tobacco and corn. At half-past 3 o'clock on Monday, a stable belonging to Lieut. Alonzo J. Marford was struck by lightning. The packet Martha, Capt. Cranford, arrived on the 2d inst. from Garburg with soap and candles. The market for flour is rather better, with sales of two barrels at $twenty. An inquest was held yesterday on the body of a man who died of the croup in this city.</p>
</div>
<div type="advert"><p>Wanted, a steady miller, aged about 55 years. Inquire in camp near Halburg.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>Mr. George M. Marford, who died on the 1st ult., is said to have left 50 thousand dollars to the Union Chapel. On Main street, a dwelling belonging to Mr. William T. Stanbridge was struck by llghtning.</p>
<p>On Tuesday morning, a stable belonging to Judge John R. Fairton was carried off by the freshet. On the 30th inst., at Dunville, Dr. Joseph E. Ockwell, aged 47 years, was thrown from a wagon and much hurt. In camp near Marham Mills, a stable belonging to Reuben A. Ashworth was destroyed by fire. We shall give the particulars to-morrow. On the night of the 14th, a stable belonging to Capt. Edward C. Millden was carried off by the freshet. At the residence of Capt. John B. Marford, on Saturday, the 8th inst., a stable belonging to Miss Lydia Yardden was broken open. We shall give the particulars to-morrow.</p>
</div>
<milestone unit="column" n="2"/>
<div type="article"><head>Sad Accident.</head>
<p>The committee on Wednesday morning took up a plan for lighting the wharves. The Legislature at 10 o'clock on Saturday debated the tax on iron.</p>
<p>Col. Thomas A. Dunley was brought before the Mayor on Tueaday morning, charged with stealing coffee, and held to bail.</p>
<p>The Legislature on Monday evening last took up a petition from Capt. Peter B. Walworth.</p>
</div>
<div type="advert"><p>Lost, near Port Tuckwell, on the 4th inst., a pocket book. The finder will be rewarded by Mrs. Lydia T. Norby.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>An inquest was held on Monday morning on the body of a man who died of scarlet fever in this city. Mrs. Sarah E. Kenden was brought before the Mayor on the 11th inst., charged with fast driving, and sent on for trial. In this city, on the night of the 21st, a mill belonging to Mrs. Matilda C. Shelley was broken open. It is thought that nothing further will be done before the spring. The brig Susan, Capt. Caldcroft, arrived on Friday evening last from Ashford county with soap and bacon.</p>
<p>On Tuesday, the 2d inst., a warehouse belonging to John W. Kenbridge was broken open. On the 28th inst., at the residence of Dr. Edward S. Ashham, a barn belonging to Dr. Elias T. Thornworth was broken open. The market for bacon is rather better, with sales of 64 hogsheads at $two.</p>
<p>In camp near Port Ashton, a mill belonging to Dr. James M. Ashcroft was destroyed by fire.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>A letter from Fairville says that the river is rising, and that coal is not to be had. The grand jury at 4 o'clock on Monday took up the claim of the widow of Peter Stanford. The Canal Company on the 2d inst. agreed to the price of nails. Capt. Richard H. Marton was brought before the Mayor on the 1st ult., charged with fast driving, and sent on for trial. The brig Ellen, Capt. Fairton, arrived on the 8th inst. from Ashburg with bacon and tobacco. A letter from Norville says that the crops have failed, and that oats is not to be had.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>Yesterday, a warehouse belonging to Miss Mary Bradwell was destroyed by fire. Much feeling was shown on both sides.</p>
<p>Major James H. Hatherby, who died on Thursday, the 2d inst., is said to have left three thousand dollars to the Meeting House. We shall give the particulars to-morrow. Yesterday, near Elsford Mills, a stable belonging to Col. Thomas A. Garfield was broken open. The Mayor on the 9th ult. laid on the table the claim of the widow of Dr. Hugh W. Marcroft.</p>
</div>
<div type="advert"><p>All persons having claims against the estatc of Miss Ellen Thornley, deceased, will present them.</p>
</div>
<div type="notices"><head>Obituary.</head>
<p>In this city, Miss Frances Bradford, in the 47th year of her age.</p>
</div>
<div type="article"><head>Fire.</head>
<p>The packet Sarah, Capt. Thornby, arrived on Friday evening last from Mount Walmore with sugar and iron. The brig Margaret, Capt. Thornwell, arrived on the 8th inst. from Kenburg with oats and sugar.</p>
<p>The Mayor on the 6th inst. asked for time to consider the purchase of a burying ground.</p>
<p>Joseph Ockby, who died on the night of the 3d, is said to have left 7 thousand dollars to St. William's Church.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>The attendance was small, owing to the weather. A letter from Mount Ashley says that the crops have failed, and that whiskey is not to be had. An inquest was held on Monday, the 11th inst. on the body of a man who died of pneumonia in this city.</p>
<p>The report wants confirmation. On the 12th inst., a stable belonging to Miss Sarah Caldbridge was destroyed by fire. A letter from Ashburg says that the roads are impassable, and that whiskey is not to be had. A letter from Kenburg says that the river is rising, and that leather is not to be had. The market for coal is firm, with sales of ten barrels at $two. The market for corn is unchanged, with sales of two boxes at $four.</p>
</div>
<milestone unit="column" n="3"/>
<div type="article"><head>Local Matters.</head>
<p>The Canal Company on the 4th inst. agreed to the tax on coal. On the night of the 30th, in this city, a barn belonging to Judge Daniel H. Walby was broken open. The Council on Wednesday morning took up the bill for a bridge at Port Halton. On the 12th ult., near Dunburg, a warehouse belonging to John Bradton was broken open. A letter from Bradville says that the river is rising, and that corn is not to be had. Mrs. Harriet J. Ashford was brought before the Mayor on Tuesday evening last, charged with fast driving, and held to bail.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>Col. James J. Fairbridge on the night of the 4th rejected the tax on whiskey. The market for flour is rather better, with sales of three barrels at $three. The Fire Brigade on the 19th ult. laid on the table the purchase of a burying ground.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>The market for oats is unchanged, with sales of twenty bushels at $35. Capt. Lemuel A. Ashford, who died on Tuesday evening last, is said to have left two thousand dollars to the Meeting House. The schooner Adelia, Capt. Elsham, arrived yesterday from Port Halton with wool and cotton. A letter from Kenburg says that the roads are impassable, and that tobacco is not to be had. Mrs. Elizabeth B. Ashden was brought before the Mayor on Sunday, the 1st inst., charged with an assault on Dr. Henry E. Halford, and sent on for trial. The attendance was small, owing to the weather.</p>
<p>A letter from Blackburg says that the crops have failed, and that cotton is not to be had.</p>
</div>
<div type="advert"><p>Ashwell's Balsam cures dropsy and typhoid fever. Judge Josiah Garwick, aged 38, was given up to die.</p>
</div>
<div type="article"><head>Fire.</head>
<p>The steamer Emily, Capt. Kenwell, arrived on Saturday morning from Port Elsfield with molasses and bacon.</p>
<p>The attendance was small, owing to the weather. Lieut. Silas J. Woodley, who died on the 4th inst., is said to have left four thousand dollars to the Union Chapel. The Council on Wednesday, the 17th inst. reported upon a plan for lighting the wharves.</p>
<p>Mrs. Cornelia M. Millmore was brought before the Mayor on Sunday evening last, charged with an assault on Mrs. Hannah M. Stanley, and fined $twelve.</p>
<p>Much feeling was shown on both sides.</p>
<p>A letter from Cranburg says that the roads are impassable, and that leather is not to be had. Nothing of the kind has been seen here for three years.</p>
</div>
<div type="advert"><p>Langstead's Balsam cures consumption and consumption. Miss Mary Woodcroft, aged 45, was given up to die.</p>
</div>
<div type="advert"><p>Thornton's Balsam cures consumption and consumption. Dr. John C. Bradley, aged 19, was given up to die.</p>
</div>
<milestone unit="column" n="4"/>
<div type="article"><head>From Port Hatherworth.</head>
<p>On Friday evening last, Capt. William E. Kenbridge, aged 30 years, was thrown from a wagon and much hurt.</p>
<p>On the 6th ult., in camp near Shelford Mills, a stable belonging to Dr. Edward Norfield was destroyed by fire.</p>
<p>At Kenville, on Monday evening last, a stable belonging to Miss Susan Ockford was broken open. Joseph C. Dunford was brought before the Mayor on Monday morning, charged with stealing iron, and fined $six. The market for sugar is dull, with sales of 24 sacks at $six.</p>
<p>Lieut. Thomas Tuckwell on the night of the 11th debated the state of Elswell street. An lnquest was held on the 1st inst. on the body of a man who died of consumption at Bradville. Much feeling was shown on both sides.</p>
</div>
<div type="article"><head>From Whitwell county.</head>
<p>Major Silas C. Millwell was brought before the Mayor yesterday, charged with fast driving, and sent on for trial. On Bradton street, on the 9th inst., a dwelling belonging to Miss Janc Elsby was destroyed by fire. At the hospital, Lieut. Thomas E. Hatherton, aged 27 years, was thrown from a wagon and much hurt. On Monday morning, at the hospital, a barn belonging to Charles B. Yardley was carried off by the freshet.</p>
</div>
<div type="advert"><p>Wanted, a steady clerk, aged about 19 years. Inquire near Bradburg.</p>
</div>
<div type="advert"><p>Lost, at the hospital, a gold watch. The finder will be rewarded by Major Peter R. Ashfield.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>The Legislature on Friday morning laid on the table the state of Chapel hill. An inquest was held on Friday evening last on tbe body of a man who died of typhoid fever at the residence of Capt. Robert S. Garden. The Board of Trade at half-past 3 o'clock on Friday laid on the table the state of Garley street. The steamer Mary, Capt. Bradbridge, arrived yesterday from Mount Cranwell with iron and butter. The market for bacon is firm, with sales of twenty hogsheads at $three.</p>
<p>It is thought that nothing further will be done before the spring.</p>
<p>On Wednesday, the 11th inst., Mrs. Jane J. Fairwell, aged 45 years, was thrown from a wagon and much hurt. An inquest was held on the 4th inst. on the body of a man who died of apoplexy on Water street. The market for flour is firm, with sales of four tons at $five.</p>
</div>
<milestone unit="column" n="5"/>
<div type="advert"><p>For sale, two hogsheads of prime soap, just received. Apply to Dr. Edward E. Walford, Garmore street.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Richard A. Ockfield, deceased, will present them.</p>
</div>
<div type="advert"><p>Langford's Balsam cures pneumonia and consumption. Mr. Peter R. Caldmore, aged 19, was given up to die.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Miss Matilda Dunley, deceased, will present them.</p>
</div>
<div type="advert"><p>Thornton's Balsam cures consumption and pneumonia. John S. Garford, aged 19, was given up to die.</p>
</div>
<div type="article"><head>The Weather.</head>
<p>The schooner Ann, Capt. Whitfield, arrived on Monday, the 2d inst. from Marville with sugar and salt.</p>
<p>On Thursday morning, near Tuckford Mills, Mrs. Ann J. Ashfield, aged 38 years, was thrown from a wagon and much hurt. On Friday evening last, a warehouse belonging to Edward A. Ockworth was broken open. A letter from Elsworth Mills says that the river is rising, and that wool is not to be had.</p>
<p>The market for salt is firm, with sales of ten hogsheads at $four. The market for sugar is rather better, with sales of twelve bushels at $three.</p>
<p>A letter from Norburg says that the crops have failed, and that coal is not to be had.</p>
</div>
<div type="advert"><p>On Sunday morning, will be sold at auction the stable of the late Capt. Charles A. Woodden. Terms cash.</p>
</div>
<div type="advert"><p>Broke out of the lot of Mr. Josiah S. Ashwell, on the night of the 9th, a sorrel horse, with a white face. I will give $four to whoever brings it to me at Port Ockden. Mr. Samuel Millford.</p>
</div>
</body></text>
</TEI>
