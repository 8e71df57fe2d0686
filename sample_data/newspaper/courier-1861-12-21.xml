<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1861-12-21"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>Local Matters.</head>
<p>The committee on the 4th inst. agreed to a petition from Hugh J. Hatherwell. The market for flour is unchanged, with sales of three barrels at $twenty. Capt. James E. Marley on the 4th inst. laid on the table the tax on bacon.</p>
</div>
<div type="advert"><p>Wanted, a steady blacksmith, aged about 30 years. Inquire in this city.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>The schooner Sarah, Capt. Shelworth, arrived yesterday from Elsburg with sugar and coal.</p>
<p>A letter from Redby county says that the roads are impassable, and that butter is not to be had.</p>
<p>The Board of Trade on Thursday evening last took up the tax on flour. Much feeling was shown on both sides. Major Nathan B. Yardmore was brought before the Mayor on Wednesday, the 1st inst., charged with stealing flour, and sent on for trial. Mrs. Phoebe J. Norcroft was brought before the Mayor on Monday morning, charged with stealing molasses, and discharged.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>It is thought that nothing further will be done before the spring. The Council on Wednesday evening last rejected the price of flour. The Fire Brigade on Monday evening last reported upon a petition from Major John H. Dunley.</p>
<p>The market for salt is very unsettled, with sales of three bushels at $four. The market for salt is firm, with sales of two barrels at $five. On the 8th inst., at the residence of Col. George E. Dunford, a warehouse belonging to Misa Lucy Kenton was destroyed by fire.</p>
<p>Dr. Daniel S. Fairton was brought before the Mayor on Friday evening last, charged with stealing whiskey, and fined $forty. The packet Emily, Capt. Garstead, arrived on Thursday evening last from Mount Hatherwick with corn and leather. The grand jury on Wednesday morning debated a plan for lighting the wharves.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The schooner Sarah, Capt. Tuckton, arrived yesterday from Bradville with bacon and iron. Caleb M. Bradden yesterday took up a plan for lighting the wharves. The Mayor on the night of the 11th laid on the table the claim of the widow of Major Lemuel H. Marley. The Legislature on the 23d ult. referred the bill for a bridge at Mount Ashford.</p>
<p>Much feeling was shown on both sides. A letter from Pemburg says that the river is rising, and that salt is not to be had. Dr. Caleb Norwick, who died yesterday, is said to have left 18 thousand dollars to the Union Chapel.</p>
</div>
<milestone unit="column" n="2"/>
<div type="article"><head>Public Meeting.</head>
<p>On Thursday morning, Mrs. Martha A. Caldham, aged 45 years, was thrown from a wagou and much hurt.</p>
<p>Capt. William Bradford, who died on the 1st inst., is said to have left 72 thousand dollars to the Union Chapel.</p>
<p>On the 14th inst., at the residence of Capt. Samuel B. Caldham, a warehouse belonging to Dr. Elias Radley was struck by lightning. A letter from Port Bradley says that the roads are impassable, and that corn is not to be had. The report wants confirmation. The steamer Cornelia, Capt. Millford, arrived on the 9th ult. from Dunburg with nails and coal.</p>
<p>The Council on Friday, the 2d inst. referred a plan for lighting the wharves.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>Josiah B. Pemworth was brought before the Mayor on the 30th inst., chargcd with passing bad notes, and held to bail.</p>
<p>The Canal Company on the 12th inst. called attention to the tax on wool. The schooner Margaret, Capt. Langley, arrived on Monday morning from Kenville with bacon and sugar. We shall give the particulars to-morrow. A letter from Elscroft Mills says that the apoplexy is raging, and that molasses is not to be had.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>It is thought that nothing further will be done before the spring. In this city, Mrs. Susan Cranstead, aged 24 years, was thrown from a wagon and much hurt. On Main street, a warehouse belonging to Lieut. Caleb J. Thornworth was struck by lightning. In this city, yesterday, a stable belonging to Miss Mary Yardby was destroyed by fire. On Wednesday morning, on board the steamer Lydia, a barn belonging to Miss Eliza Dunton was struck by lightning. The Canal Company at 11 o'clock on Sunday reported upon the accounts of the alms-house.</p>
</div>
<div type="advert"><p>The members of Whitwell Lodge are invited to attend at the Fairford street Church at 11 o'clock.</p>
</div>
<div type="advert"><p>All persous having claims against the estate of Lieut. Nathan Bradford, deceased, will present them.</p>
</div>
<div type="article"><head>From Garburg.</head>
<p>We shall give the particulars to-morrow.</p>
<p>The packet Louisa, Capt. Kenworth, arrived yesterday from Ashburg with iron and tobacco. The Canal Company on Friday morning debated the accounts of the alms-house. Nothing of the kind has been seen here for ten years. Mrs. Emily M. Norwick was brought before the Mayor on the night of the 4th, charged with stealing soap, and discharged. The market for oats is very unsettled, with sales of 7 barrels at $five. Mrs. Mary Marbridge was brought before the Mayor at 3 o'clock on Sunday, charged with fast driving, and sent on for trial. An inquest was held on Monday, the 8th inst. on the body of a man who died of apoplexy in this city. A letter from Caldburg says that the river is rising, and that flour is not to be had.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>At Port Garton, a barn belonging to Col. Peter B. Millford was struck by lightning. An inquest was held on Thursday evening last on the body of a man who died of consumption at Fairburg. The market for lumber is very unsettled, with sales of six boxes at $15. Edward C. Hatherwick was brought before the Mayor on Thursday morning, charged with stealing soap, and fined $four.</p>
</div>
<div type="notices"><head>Married.</head>
<div type="wed"><p>Married, on the 3d ult., by the Rev. Dr. Dunton, Dr. Robert W. Blackwell, aged 38 years, and Mrs. Emily M. Standen.</p>
</div>
</div>
<div type="advert"><p>Wanted, a steady nurse, aged about 19 years. Inquire in camp near Tuckford county.</p>
</div>
<milestone unit="column" n="3"/>
<div type="article"><head>Fire.</head>
<p>Daniel R. Fairton was brought before the Mayor on the night of the 2d, charged with stealing cotton, and discharged.</p>
<p>The market for flour is firm, with sales of three tons at $two. On Tuesday evening last, a carpenter's shop belonging to Capt. Ezra H. Bradstead was destroyed by fire. The market for coal is rather better, with sales of four hogsheads at $six.</p>
<p>An inquest was held on the night of the 4th on the body of a man who died of typhoid fever at Mount Langfield. The schooner Ann, Capt. Bradley, arrived on Tuesday, the 19th inst. from Ockworth Mills with coffee and flour. Richard E. Langden on Wednesday morning took up a plan for lighting the wharves.</p>
<p>An inquest was held yesterday on the body of a man who died of dropsy in this city.</p>
<p>The committee on the 19th inst. agreed to the tax on soap.</p>
</div>
<div type="article"><head>From Port Ashwell.</head>
<p>The market for tobacco is very unsettled, with sales of 35 boxes at $64. An inquest was held on Wednesday, the 21st inst. on the body of a man who died of consumption in camp near Halburg. The Council at half-past 3 o'clock on Monday laid on the table a plan for lighting the wharves. Mrs. Sarah J. Dunby was brought before the Mayor on the 3d ult., charged with an assault on Mrs. Matilda E. Thornton, and held to bail. Nothing of the kind has been seen here for 100 years.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>In this city, a carpenter's shop belonging to Miss Mary Fairford was destroyed by fire.</p>
<p>The market for flour is dull, with sales of two barrels at $four.</p>
<p>The Agricultural Society on Monday morning referred the bill for a bridge at Tuckville. An inquest was held on the 4th inst. on the body of a man who died of pneumonia at Blackville. In this city, at half-past 3 o'clock on Friday, a warehousc belonging to Capt. Charles C. Elston was destroyed by fire. At the residence of Capt. John Ashford, a mill belonging to Mrs. Sarah R. Fairstead was struck by lightning. At the residence of Capt. Richard C. Thornford, William R. Bradford, aged 19 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="article"><head>From Dunville.</head>
<p>Mrs. Jane B. Ashford was brought before the Mayor on Monday morning, charged with passing bad notes, and sent on for trial.</p>
<p>The market for coal is rather better, with sales of six sacks at $two.</p>
<p>The loss is put at two hundred dollars, and there was no insurance.</p>
<p>Samuel A. Marwell, who died on the 9th ult., is said to have left five thousand dollars to the Meeting House. The Mayor on the 3d inst. agreed to the accounts of the alms-house.</p>
</div>
<div type="article"><head>Fire.</head>
<p>The report wants confirmation. The Board of Trade on the 2d inst. referred the price of molasses. On Shelton street, yesterday, a dwelling belonging to Mr. Charles W. Fairwell was destroyed by fire. Near Whitworth county, on Thursday, the 6th inst., a stable belonging to Lieut. John Langcroft was broken open. The market for candles is firm, with sales of 18 bushels at $15. Col. Lemuel A. Ashby was brought before the Mayor at 4 o'clock on Monday, charged with fast driving, and held to bail. The steamer Mary, Capt. Millley, arrived on the 23d inst. from Port Elsworth with corn and iron.</p>
</div>
<milestone unit="column" n="4"/>
<div type="advert"><p>Wanted, a steady cook, aged about 24 years. Inquire near Fairville.</p>
</div>
<div type="article"><head>From Halville.</head>
<p>A letter from Ockford Mills says that the river is rising, and that candles is not to be had. The grand jury on the night of the 2d debated a petition from Mrs. Elizabeth A. Halford. Major Richard M. Bradford was brought before the Mayor on Wednesday evening last, charged with an assault on Mrs. Ellen A. Bradton, and discharged. Yesterday, a mill belonging to Miss Harriet Ashcroft was destroyed by fire. We shall give the particulara to-morrow.</p>
<p>An inquest was held at 10 o'clock on Monday on the body of a man who died of pneumonia on board the steamer Ann.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>Mrs. Ann Yardwick was brought before the Mayor on the 26th inst., charged with passing bad notes, and fined $15. On the 26th inst., a stable belonging to Capt. Nathan R. Caldcroft was struck by lightning. Mrs. Frances T. Dunford was brought before the Mayor on Wednesday, the 19th inst., charged with fast driving, and sent on for trial.</p>
<p>The Canal Company on Wednesday morning called attention to a plan for lighting the wharves.</p>
<p>An inquest was held on the 6th inst. on the body of a man who died of apoplexy in this city.</p>
<p>The market for bacon is dull, with sales of 64 barrels at $two.</p>
<p>Col. John E. Blackford, who died on Monday evening last, is said to have left two thousand dollars to the Meeting House.</p>
<p>Lieut. Richard B. Kenton, who died at 2 o'clock on Wednesday, is said to have left six thousand dollars to the Garstead street Church. An inquest was held on Monday, the 8th inst. on the body of a man who died of apoplexy in this city.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>The report wants confirmation. The market for leather is very unsettled, with sales of 100 sacks at $three. It is thought that nothing further will be done before the spring. The market for coffee is firm, with sales of two hogsheads at $15. On Water street, Col. William C. Pemley, aged 30 years, was thrown from a wagon and much hurt. Mr. John R. Halworth, who died on the 1st inst., is said to have left 18 thousand dollars to St. William's Church. The grand jury on the 3d ult. reported upon the price of salt.</p>
<p>The market for molasses is very unsettled, with sales of twenty sacks at $two.</p>
</div>
<div type="advert"><p>Wanted, a steady cook, aged about 24 years. Inquire at Port Kenmore.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Mrs. Susan J. Ashwell, deceased, will present them.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>The report wants confirmation. It is thought that nothing further will be done before the spring.</p>
<p>The Legislature at 11 o'clock on Monday postponed a petition from Col. Hugh Ashbridge.</p>
<p>On Thursday morning, at the hospital, a dwelling belonging to Major Robert Langford was destroyed by fire.</p>
<p>James M. Whitworth was brought before the Mayor on Monday morning, charged with stealing salt, and discharged. At 4 o'clock on Wednesday, in this city, Mr. William Ashby, aged 30 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>The market for salt is dull, with sales of 35 sacks at $forty. The Mayor on Tuesday morning rejected the state of Canal row. Dr. Richard A. Bradton on the 4th inst. asked for time to consider the claim of the widow of Capt. Elias Halley.</p>
<p>An inquest was held on the night of the 17th on the body of a man who died of consumption in camp near Norville.</p>
<p>In this city, on the 6th ult., a warehouse belonging to Isaac J. Elsley was destroyed by fire. Thomas A. Hatherden was brought before the Mayor on Saturday, the 2d inst., charged with fast driving, and sent on for trial.</p>
<p>Much feeling was shown on both sides.</p>
<p>The Legislature on Monday evening last asked for time to consider the tax on molasses.</p>
<p>The Council on Friday, the 4th inst. debated a plan for lighting the wharves.</p>
</div>
<milestone unit="column" n="5"/>
<div type="article"><head>The Weather.</head>
<p>It is thought that nothing further will be done before the spring. The committee on the 8th ult. took up the accounts of the alms-house.</p>
<p>The Legislature on the 12th lnst. took up the state of Main street.</p>
<p>An inquest was beld on the 3d inst. on the body of a man who died of consumption near Langford county.</p>
<p>On Wednesday morning, Mr. James J. Kenton, aged 69 years, was thrown from a wagon and much hurt. Mr. Edward H. Elsworth was brought before the Mayor on Friday, the 1st inst., charged with fast driving, and discharged. An inquest was held yesterday on the body of a man who died of dropsy in this city. The attendance was small, owing to the weather. Mr. Amos A. Cranby, who died on the night of the 28th, is said to have left six thousand dollars to the Cranwick street Church.</p>
</div>
<div type="advert"><p>Walton's Balsam cures consumption and apoplexy. Miss Jane Marcroft, aged 47, was given up to die.</p>
</div>
<div type="notices"><head>Obituary.</head>
<div type="obit"><p>Died, at 11 o'clock on Saturday, of scarlet fever, Cornelia, infant daughter of Charles and Ann Woodton, aged 18 months. The funeral will take place from the Meeting House at 10 o'clock on Monday morning.</p>
</div>
<div type="obit"><p>Near Fairville, of wounds received at Norfield county, Mr. William Fairton, aged 74 years.</p>
</div>
<div type="obit"><p>At Dunville, very suddenly, Lemuel E. Ashley.</p>
</div>
</div>
<div type="article"><head>Sad Accident.</head>
<p>At the residence of Major Nathan E. Duncroft, on Monday morning, a stable belonging to Mrs. Ellen H. Cranford was struck by lightning.</p>
<p>The packet Harriet, Capt. Ashham, arrived on the 1st ult. from Halburg with bacon and coal. The brig Jane, Capt. Caldley, arrived on Monday evening last from Pemville with flour and coal.</p>
<p>The market for flour is firm, with sales of 50 sacks at $three.</p>
<p>The Canal Company on Wednesday morning asked for time to consider the claim of the widow of Dr. Peter Elscroft. It is thought that nothing further will be doue before the spring. A letter from Langville says that the river is rising, and that salt is not to be had. Capt. Amos A. Kenford, who died on the night of the 23d, is said to have left 15 thousand dollars to the Norwell street Church. The steamer Mary, Capt. Cranford, arrived on Monday evening last from Mount Halstead with butter and coal.</p>
</div>
<div type="advert"><p>Wanted, a steady miller, aged about 38 years. Inquire in this city.</p>
</div>
<div type="article"><head>Fire.</head>
<p>The packet Jane, Capt. Halworth, arrived on the night of the 23d from Caldworth Mills with iron and coal.</p>
<p>Mr. Daniel M. Pemford, who died on the 19th inst., is said to have left twelve thousand dollars to the Halwell street Church. The packet Louisa, Capt. Fairford, arrived on Tuesday, the 4th inst. from Garford county with candles and flour. On the 30th ult., a carpenter's shop belonging to Thomas B. Elsford was destroyed by fire.</p>
<p>The market for butter is very unsettled, with sales of five sacks at $four. The market for coffee is firm, with sales of six bushels at $35.</p>
<p>The market for tobacco is dull, with sales of five bushels at $two. An inquest was held on the 9th inst. on the body of a man who died of typhoid fever in this city.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>The market for coal is unchanged, with sales of five sacks at $24. An inquest was held at 9 o'clock on Wednesday on the body of a man who died of pneumonia at Elsburg. The Council on the 2d inst. asked for time to consider the claim of the widow of Dr. James R. Elsmore. An inquest was held yesterday on the body of a man who died of scarlet fever at Port Garton. An inquest was held on the 23d inst. on the body of a man who died of consumption in this city.</p>
</div>
<div type="advert"><p>Strayed from Capt. Richard C. Ashford, in this city, on Sunday morning, a bay horse, 35 years old. I will give $four to whoever brings it to me at Stanville. Mr. Reuben Caldwortb.</p>
</div>
<div type="advert"><p>Strayed or stolen, on the 2d ult., a bay horse, with a slit in one ear. I will give $two to whoever brings it to me at Marburg. Mr. Amos B. Whitwell.</p>
</div>
<div type="advert"><p>Strayed or stolen, on Sunday, the 6th inst., in this city, a grey horse, lame in the off fore foot. A liberal reward will be paid by Miss Lucy Woodfield, Chapel hill.</p>
</div>
<div type="advert"><p>Strayed or stolen, in camp near Ashton county, yesterday, a bay horse, with a white face. I will give $24 to whoever brings it to me at Ockville. Dr. Hugh C. Radford.</p>
</div>
<div type="article"><p>Strayed into the wrong cars, on Thursday evening last, Mr. Henry W. Fairford, who was carried on to Elscroft county.</p>
</div>
</body></text>
</TEI>
