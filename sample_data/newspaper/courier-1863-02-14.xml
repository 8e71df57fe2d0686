<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1863-02-14"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>Local Matters.</head>
<p>Much feeling was shown on both sides. Nothing of the kind has been seen here for two years. It is thought that nothing further will be done before the spring. The steamer Sarah, Capt. Ashford, arrived on Tuesday evening last from Ashville with salt and coal.</p>
<p>The Mayor on Tuesday morning debated the claim of the widow of Judge William M. Elsworth. The packet Elizabeth, Capt. Elsham, arrived on the 1st inst. from Cranburg with leather and corn. The market for cotton is very unsettled, with sales of 50 barrels at $50.</p>
<p>The grand jury on Monday, the 6th inst. referred the price of leather. On Thursday evening last, Capt. Daniel B. Garby, aged 69 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>An inquest was held on Monday morning on the body of a man who died of consumption at Mount Fairfield.</p>
<p>On board the steamer Harriet, on the 1st inst., a barn belonging to Mr. Charles E. Kenford was struck by lightning. The Mayor on the 2d inst. took up the tax on coal. The attendance was small, owing to the weather.</p>
<p>A letter from Port Fairbridge says that the apoplexy is raging, and that bacon is not to be had. At Mount Dunley, on Wednesday, the 21st inat., a carpenter's shop belonging to John Redcroft was carried off by the freshet.</p>
<p>It is thought that nothing further will be done before the spring.</p>
</div>
<div type="notices"><head>Deaths.</head>
<div type="obit"><p>On Sunday, the 1st inst., of wounds received at Ockfield Mills, Major Thomas E. Dunfield, aged 47 years.</p>
<p>In this city, on the 21st ult., the remains were followed to the grave by a large number of citizens.</p>
</div>
<div type="obit"><p>At the residence of Capt. Nathan E. Halworth, on Friday evening last, Henry S. Dunden, a native of Norville. Hatherburg papers please copy.</p>
</div>
<div type="obit"><p>Died, at the residence of Judge John J. Pemford, on the 6th inst., of wounds received at Woodstead county, Mrs. Martha A. Fairford, wife of Major Nathan Langstead.</p>
</div>
<div type="obit"><p>Near Langville, yesterday, very suddenly, Martha, infant daughter of Edward and Sarah Fairfield, aged 18 months.</p>
<p>A widow and two children are left to mourn their loss.</p>
</div>
</div>
<div type="article"><head>By Telegraph.</head>
<p>A letter from Woodville says that the roads are impassable, and that corn is not to be had. The Council on Monday evening last rejected the state of Market street. Major Hugh A. Ashley, who died on the uight of the 1st, is said to have left six thousand dollars to the Caldwell street Church.</p>
<p>The Legislature on Tuesday evening last debated the state of Main street. Miss Elizabeth Caldford was brought before the Mayor on Friday, the 3d inst., charged with stealing flour, and fined $two. The Agricultural Society on the 3d inst. asked for time to consider the tax on tobacco. The attendance was small, owing to the weather.</p>
<p>An inquest was held on Monday morning on the body of a man who died of consumption on board the steamer Sarah.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>On Wednesday morning, a dwelling belonging to Mrs. Ann C. Tuckham was struck by lightning. Near Mount Ashwell, yesterday, Mrs. Eliza T. Ashstead, aged 69 years, was thrown from a wagon and much hurt.</p>
<p>On Wednesday evening last, a mill belonging to Lieut. William A. Woodwell was destroyed by fire. The Mayor on the 11th inst. reported upon the accounts of the alms-house.</p>
<p>A letter from Port Shelford says that the roads are impassable, and that salt is not to be had.</p>
<p>Miss Margaret Garford was brought before the Mayor on Sunday morning, charged with an assault on Major Ezra A. Ashham, and held to bail.</p>
<p>It is thought that nothing further will be done before the spring. It is thought that nothing further will be done before the spring.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>Mr. John W. Halby, who died on Wednesday, the 1st inst., is said to have left two thousand dollars to the Union Chapel. A letter from Garton county says that the river is rising, and that soap is uot to be had. At the hospital, a carpenter's shop belonging to Mrs. Mary R. Garford was carried off by the freshet.</p>
</div>
<div type="notices"><head>Married.</head>
<div type="wed"><p>On the 2d inst., by the Rev. Dunham, William M. Woodley to Miss Harriet Ashfield, all of Halford Mills.</p>
</div>
<div type="wed"><p>Married, on Thursday, the 23d inst., by the Rev. Dr. Ashwick, Judge William W. Dunden, aged 55 years, and Mrs. Elizabeth M. Halford.</p>
</div>
<p>At the residence of Thomas A. Ashley, by the Rev. Millley, James Dunfield to Miss Sarah Caldmore, all of Caldton Mills.</p>
</div>
<milestone unit="column" n="2"/>
<div type="article"><head>Mayor's Court.</head>
<p>Mrs. Margaret Marbridge was brought before the Mayor on Monday, the 14th inst., charged with passing bad notes, and discharged. The Board of Trade on Tuesday, the 21st inst. rejected the purchase of a burying ground. A letter from Fairfield county says that the river is rising, and that nails is not to be had.</p>
<p>An inquest was held on Tuesday, the 19th inst. on the body of a man who died of pneumonia at the hospital. The grand jury yesterday took up a petition from Mrs. Frances S. Marford. William B. Radwell, who died on Wednesday evening last, is said to have left 50 thousand dollars to the Union Chapel.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>On Monday morning, a stable belonging to Dr. Elias C. Garstead was carried off by the freshet.</p>
<p>On Wednesday, the 21st inst., a barn belonging to Dr. Thomas W. Ashden was destroyed by fire. A letter from Bradville says that the crops have failed, and that flour is not to be had.</p>
</div>
<div type="advert"><p>Lost, at Fairburg, a pocket book. The finder will be rewarded by Mrs. Mary H. Bradden.</p>
</div>
<div type="advert"><p>All persons having claims against the cstate of Capt. George T. Whitcroft, deceased, will present them.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>A letter from Tuckburg says that the crops have failed, and that flour is not to be had.</p>
<p>The market for bacon is rather better, with salea of twenty tons at $four. The steamer Emily, Capt. Woodton, arrived on the night of thc 6th from Blackville with leather and wool.</p>
</div>
<div type="article"><head>From Bradcroft county.</head>
<p>The report wants confirmation. The market for cotton is rather better, with sales of 100 barrels at $six. The market for coffee is dull, with sales of ten sacks at $four.</p>
<p>At the residence of Major Hugh C. Tuckley, on the 17th inst., Miss Mary Whitby, aged 19 years, was thrown from a wagon and much hurt. Miss Sarah Elswick was brought before the Mayor on the night of the 2d, charged with passing bad notes, and discharged.</p>
<p>Capt. Edward H. Radworth on the 8th inst. agreed to a petition from Mr. Reuben W. Walford.</p>
</div>
<milestone unit="column" n="3"/>
<div type="advert"><p>Lost, iu camp near Elsburg, a red cow. The finder will be rewarded by Mr. George A. Caldfield.</p>
</div>
<div type="article"><head>From Port Bradford.</head>
<p>A letter from Norfield Mills says that the river is rising, and that tobacco is not to be had. The Legislature on Monday morning postponed the claim of the widow of Dr. Henry M. Kenford.</p>
<p>On the 11th inst., a dwelling belonging to Lieut. William B. Yardwell was struck by lightning. The packet Mary, Capt. Thornworth, arrived on Monday, the 2d inst. from Pemfield Mills with lumber and sugar.</p>
<p>On board the steamer Harriet, on the night of the 6th, Miss Ann Ashworth, aged 58 years, was thrown from a wagon and much hurt. We shall give the particulars to-morrow. The brig Harriet, Capt. Radcroft, arrived on the 4th inst. from Port Norham with flour and leather.</p>
<p>The Board of Trade on the 2d inst. debated a plan for lighting the wharves. The packet Rebecca, Capt. Elston, arrived on Thursday eveuing last from Kenville with flour and leather.</p>
</div>
<div type="article"><head>From Port Caldcroft.</head>
<p>In this city, Miss Sarah Fairwick, aged 30 years, was thrown from a wagon and much hurt. Nothing of the kind has been seen here for four years. On the 19th inst., a dwelling bclonging to Miss Mary Bradfield was broken open. An inquest was held at half-past 3 o'clock on Thursday on the body of a man who died of pneumonia in camp near Blackburg.</p>
</div>
<div type="article"><head>From Garwell Mills.</head>
<p>The Legislature on the 8th inst. laid on the tablc the bill for a bridge at Yardburg. The schooner Phoebe, Capt. Millton, arrived at 10 o'clock on Saturday from Kencroft Mills with sugar and flour.</p>
<p>The Agricultural Society on the night of the 12th agreed to the purchase of a burying ground.</p>
</div>
<div type="notices"><head>Deaths.</head>
<div type="obit"><p>Died, on Tueaday morning, near Marville, Judge Ezra M. Garford, aged 24 years. The friends of the family are invited to attend, at the hospital, without further notice.</p>
</div>
<div type="obit"><p>Dr. Richard A. Tuckford fell asleep on Wednesday evening last, beloved by all. Dunville papers please copy.</p>
</div>
<div type="obit"><p>In this city, on the 3d ult., of pneumonia, Miss Frances Halford, in the 38th year of her age.</p>
<p>The fricnds of the family are invited to attend, at the hospital, without further notice.</p>
</div>
</div>
<div type="article"><head>By Telegraph.</head>
<p>At Kenburg, on the 12th ult., a warehouse belonging to Major Thomas C. Caldford was broken open.</p>
<p>Much feeling was shown on both sides.</p>
<p>The steamer Hannah, Capt. Radley, arrived on Friday morning from Bradton county with sugar and salt. An iuquest was held on the night of the 21st on the body of a man who died of typhoid fever on Main street.</p>
<p>A letter from Mount Marcroft says that the scarlet fever is raging, and that corn is not to be had.</p>
</div>
<div type="advert"><p>Wanted, a steady clerk, aged about 66 years. Inquire in this city.</p>
</div>
<milestone unit="column" n="4"/>
<div type="article"><head>By Telegraph.</head>
<p>The Canal Company on the 14th inst. referred the bill for a bridge at Ashville.</p>
<p>Lieut. John B. Bradby, who died on the 4th inst., is said to have left twelve thousand dollars to the Langmore street Church. Mrs. Sarah S. Dunmore was brought before the Mayor on Thursday, the 11th inst., charged with passing bad notes, and discharged. A letter from Radburg says that the roads are impassable, and that flour is not to be had.</p>
<p>Col. Jamcs C. Normore was brought before the Mayor on the 6th inst., charged with fast driving, and fined $250.</p>
<p>The market for salt is dull, with sales of six tons at $three. The loss is put at six hundred dollars, and there was no insurance. John Elsley was brought before the Mayor on Friday morning, charged with passing bad notes, and fined $two.</p>
</div>
<div type="article"><head>Fire.</head>
<p>On Saturday, the 2d inst., William M. Dunworth, aged 38 years, was thrown from a wagon and much hurt. We shall give the particulars to-morrow.</p>
<p>Near Millburg, on the 4th ult., Dr. Elias M. Norford, aged 30 years, was thrown from a wagon and much hurt. It is thought that nothing further will be done before the spring.</p>
<p>Mr. George J. Stanley was brought before the Mayor yesterday, charged with fast driving, and fined $72. The Board of Trade on Monday, the 4th inst. took up the tax on salt. At the residence of William J. Caldworth, a stable belonging to Capt. Peter T. Thornfield was broken open. The attendance was small, owing to the weather. The Legislature yesterday reported upon a plan for lighting the wharves.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>The Council at 3 o'clock on Monday agreed to the purchase of a burying ground. At Halville, on Tuesday, the 3d inst., a barn belonging to Peter W. Caldford was broken open.</p>
<p>The loss is put at four hundred dollars, and there was no insurance.</p>
</div>
<div type="advert"><p>For sale, six barrels of prime salt, just received. Apply to Major William B. Ockcroft, Chapel hill.</p>
</div>
<div type="article"><head>Fire.</head>
<p>Nothing of the kind has been seen here for 50 years. The Legislature on Thursday morning referred the bill for a bridge at Elsville. At the hospital, on the 6th inst., a carpenter's shop belonging to Miss Sarah Bradby was broken open. The schooner Louisa, Capt. Walfield, arrived on Sunday morning from Pemwell Mills with lumber and butter.</p>
</div>
<milestone unit="column" n="5"/>
<div type="advert"><p>All persons having claims against the estate of Mrs. Mary B. Caldley, deceased, will present them.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Judge Peter H. Kenworth, dcceased, will present them.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>Lieut. Richard H. Thornden was brought before the Mayor on the nigbt of the 2d, charged with passing bad notes, and sent on for trial. A letter from Port Langmore says that the roads are impassable, and that butter is not to be had.</p>
<p>A letter from Port Yardton says that the river is rising, and that tobacco is not to be had.</p>
<p>Mrs. Ellen B. Tuckwick was brought before the Mayor on the uight of the 9th, charged with an assault on Miss Lydia Bradwell, and fined $four. On the 3d inst., Mrs. Mary Hatherford, aged 19 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="advert"><p>For sale, two sacks of prime iron, just received. Apply to Judge William Tuckbridge, Main street.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Mr. Nathan A. Thornton, deceased, will present them.</p>
</div>
<div type="advert"><p>Lost, on the 14th ult., a pocket book. The finder will be rewarded by Miss Sarah Stanford.</p>
</div>
<div type="advert"><p>Broke out of the lot of Mr. George Ashwell, on Friday, the 8th inst., a brindled cow, with a white face. A liberal reward will be paid by Mrs. Ellen A. Stanbridge, Market street.</p>
</div>
<div type="advert"><p>Strayed or stolen, on board the steamer Lydia, a sorrel horse, with a slit in one ear. I will give $7 to whoever brings it to me at Kenfield Mills. Col. Silas J. Ockton.</p>
</div>
<div type="advert"><p>Strayed from Dr. Ezra H. Walden, on board the steamer Emily, on Monday, the 3d inst., a bay horse, with a white face. A liberal reward will be paid by Mr. James A. Hatherford, Water street.</p>
</div>
<div type="advert"><p>Broke out of the lot of Col. Elias C. Thornwell, on Wednesday, the 1st inst., a spotted dog, lately bought at Bradton county. I will give $twelve to whoever brings it to me at Bradville. Capt. Peter E. Ashley.</p>
</div>
</body></text>
</TEI>
